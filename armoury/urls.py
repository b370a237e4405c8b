from django.urls import path

from armoury import views

urlpatterns = [
    path("rules/", views.rules, name="rules"),
    path("rules/<slug:key>/", views.rules, name="rules"),
    path("t/<slug:version_id>/", views.term, name="term"),
]
