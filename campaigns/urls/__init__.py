from django.urls import include, path

from campaigns.views import campaign, home

urlpatterns = [
    path("", home.home, name="home"),
    path("campaigns/new/", campaign.new, name="campaign-new"),
    path("", include("campaigns.urls.board")),
    path("", include("campaigns.urls.setup")),
    path("", include("campaigns.urls.battles")),
    path("", include("campaigns.urls.tracker")),
    path("", include("campaigns.urls.deals")),
    path("", include("campaigns.urls.odds")),
    path("", include("campaigns.urls.turf")),
    path("", include("campaigns.urls.printing")),
]
