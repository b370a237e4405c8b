from django.urls import path

from campaigns.views import odds

urlpatterns = [
    path("odds/", odds.any_weapon, name="odds"),
    path("odds/<slug:gang_id>/", odds.in_shop, name="odds-shop"),
    path("odds/<slug:gang_id>/<slug:fighter_id>/", odds.of_fighter, name="odds-fighter"),
]
