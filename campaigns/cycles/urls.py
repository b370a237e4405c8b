from django.urls import include, path

from campaigns.views import cycles

of_campaign = [
    path("next-cycle/", cycles.preview, name="cycle-next"),
    path("next-cycle/start/", cycles.start, name="cycle-start"),
]

urlpatterns = [path("campaigns/<slug:campaign_id>/", include(of_campaign))]
