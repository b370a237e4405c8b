from django.urls import include, path

from campaigns.offers import views

in_campaign = [
    path("offers/", views.page, name="offers"),
    path("offers/new/", views.new, name="offer-new"),
    path("offers/make/", views.make, name="offer-make"),
    path("offers/<slug:offer_id>/accept/", views.accept, name="offer-accept"),
    path("offers/<slug:offer_id>/decline/", views.decline, name="offer-decline"),
    path("offers/<slug:offer_id>/withdraw/", views.withdraw, name="offer-withdraw"),
]

urlpatterns = [path("campaigns/<slug:campaign_id>/", include(in_campaign))]
