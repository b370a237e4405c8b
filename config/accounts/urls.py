from django.urls import path

from config.accounts import pages

urlpatterns = [
    path("", pages.account, name="account"),
    path("revoke/", pages.revoke, name="account-revoke"),
    path("download/", pages.download, name="account-download"),
    path("delete/", pages.delete, name="account-delete"),
]
