from django.urls import path

from armoury.files import bulk_views, views

urlpatterns = [
    path("rulesets/upload/", views.upload, name="ruleset-upload"),
    path("rulesets/<slug:key>/differences/", views.differences, name="ruleset-differences"),
    path("rulesets/<slug:key>/download/", views.download, name="ruleset-download"),
    path("spreadsheets/<slug:ruleset_id>/", bulk_views.load, name="ruleset-bulk"),
    path("spreadsheets/<slug:ruleset_id>/template/", bulk_views.template, name="ruleset-template"),
]
