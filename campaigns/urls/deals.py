from django.urls import include, path

from campaigns.views import captives, fixtures, offers

in_campaign = [
    path("captives/", captives.board, name="captives"),
    path("captives/<slug:fighter_id>/sale/", captives.sale, name="captive-sale"),
    path("captives/<slug:fighter_id>/sell/", captives.sell, name="captive-sell"),
    path("offers/", offers.page, name="offers"),
    path("offers/new/", offers.new, name="offer-new"),
    path("offers/make/", offers.make, name="offer-make"),
    path("offers/<slug:offer_id>/accept/", offers.accept, name="offer-accept"),
    path("offers/<slug:offer_id>/decline/", offers.decline, name="offer-decline"),
    path("offers/<slug:offer_id>/withdraw/", offers.withdraw, name="offer-withdraw"),
    path("fixtures/", fixtures.page, name="fixtures"),
    path("fixtures/challenge/", fixtures.challenge, name="fixture-challenge"),
    path("fixtures/draw/", fixtures.draw, name="fixture-draw"),
    path("fixtures/<slug:fixture_id>/accept/", fixtures.accept, name="fixture-accept"),
    path("fixtures/<slug:fixture_id>/decline/", fixtures.decline, name="fixture-decline"),
    path("fixtures/<slug:fixture_id>/withdraw/", fixtures.withdraw, name="fixture-withdraw"),
    path("fixtures/<slug:fixture_id>/call-off/", fixtures.call_off, name="fixture-call-off"),
]

urlpatterns = [path("campaigns/<slug:campaign_id>/", include(in_campaign))]
