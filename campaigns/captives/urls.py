from django.urls import include, path

from campaigns.views import captives

of_campaign = [
    path("captives/", captives.board, name="captives"),
    path("captives/<slug:fighter_id>/sale/", captives.sale, name="captive-sale"),
    path("captives/<slug:fighter_id>/sell/", captives.sell, name="captive-sell"),
]

urlpatterns = [
    path("campaigns/<slug:campaign_id>/", include(of_campaign)),
    path("captives/<slug:fighter_id>/release/", captives.release, name="captive-release"),
]
