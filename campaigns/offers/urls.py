from django.urls import include, path

from campaigns.views import offers

in_campaign = [
    path("offers/", offers.page, name="offers"),
    path("offers/new/", offers.new, name="offer-new"),
    path("offers/make/", offers.make, name="offer-make"),
    path("offers/<slug:offer_id>/accept/", offers.accept, name="offer-accept"),
    path("offers/<slug:offer_id>/decline/", offers.decline, name="offer-decline"),
    path("offers/<slug:offer_id>/withdraw/", offers.withdraw, name="offer-withdraw"),
]

urlpatterns = [path("campaigns/<slug:campaign_id>/", include(in_campaign))]
