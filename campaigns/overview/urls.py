from django.urls import path

from campaigns.views import board, downloads, home

urlpatterns = [
    path("", home.home, name="home"),
    path("campaigns/<slug:campaign_id>/", board.overview, name="campaign"),
    path("campaigns/<slug:campaign_id>/announce/", board.announce, name="campaign-announce"),
    path("campaigns/<slug:campaign_id>/battles/", board.battles, name="campaign-battles"),
    path("campaigns/<slug:campaign_id>/feed/", board.feed, name="campaign-feed"),
    path("campaigns/<slug:campaign_id>/summary/", board.summary, name="campaign-summary"),
    path("campaigns/<slug:campaign_id>/results.xlsx", downloads.xlsx, name="campaign-xlsx"),
    path(
        "campaigns/<slug:campaign_id>/standings.csv",
        downloads.csv,
        {"sheet": "Standings"},
        name="campaign-standings-csv",
    ),
    path(
        "campaigns/<slug:campaign_id>/battles.csv",
        downloads.csv,
        {"sheet": "Battles"},
        name="campaign-battles-csv",
    ),
]
