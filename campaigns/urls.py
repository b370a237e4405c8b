from django.urls import include, path

from campaigns.views import campaign, home

urlpatterns = [
    path("", home.home, name="home"),
    path("campaigns/new/", campaign.new, name="campaign-new"),
    path("campaigns/<slug:campaign_id>/", campaign.page, name="campaign"),
    path("", include("campaigns.setup_urls")),
    path("", include("campaigns.battle_urls")),
    path("", include("campaigns.turf_urls")),
]
