from django.urls import include, path

from campaigns.captives import views

of_campaign = [
    path("captives/", views.board, name="captives"),
    path("captives/<slug:fighter_id>/sale/", views.sale, name="captive-sale"),
    path("captives/<slug:fighter_id>/sell/", views.sell, name="captive-sell"),
]

urlpatterns = [
    path("campaigns/<slug:campaign_id>/", include(of_campaign)),
    path("captives/<slug:fighter_id>/release/", views.release, name="captive-release"),
]
