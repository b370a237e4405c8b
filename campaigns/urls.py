from django.urls import include, path

from campaigns.views import campaign, home

urlpatterns = [
    path("", home.home, name="home"),
    path("campaigns/new/", campaign.new, name="campaign-new"),
    path("", include("campaigns.board_urls")),
    path("", include("campaigns.setup_urls")),
    path("", include("campaigns.battle_urls")),
    path("", include("campaigns.tracker_urls")),
    path("", include("campaigns.deal_urls")),
    path("", include("campaigns.odds_urls")),
    path("", include("campaigns.turf_urls")),
    path("", include("campaigns.print_urls")),
]
