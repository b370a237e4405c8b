from django.urls import path

from campaigns.views import captives

urlpatterns = [
    path("captives/<slug:fighter_id>/release/", captives.release, name="captive-release"),
]
