from django.urls import include, path

from campaigns.views import fixtures

of_campaign = [
    path("fixtures/", fixtures.page, name="fixtures"),
    path("fixtures/challenge/", fixtures.challenge, name="fixture-challenge"),
    path("fixtures/draw/", fixtures.draw, name="fixture-draw"),
    path("fixtures/<slug:fixture_id>/accept/", fixtures.accept, name="fixture-accept"),
    path("fixtures/<slug:fixture_id>/decline/", fixtures.decline, name="fixture-decline"),
    path("fixtures/<slug:fixture_id>/withdraw/", fixtures.withdraw, name="fixture-withdraw"),
    path("fixtures/<slug:fixture_id>/call-off/", fixtures.call_off, name="fixture-call-off"),
]

urlpatterns = [path("campaigns/<slug:campaign_id>/", include(of_campaign))]
