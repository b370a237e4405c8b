from django.urls import path

from campaigns.odds import views

urlpatterns = [
    path("odds/", views.any_weapon, name="odds"),
    path("odds/<slug:gang_id>/", views.in_shop, name="odds-shop"),
    path("odds/<slug:gang_id>/<slug:fighter_id>/", views.of_fighter, name="odds-fighter"),
]
