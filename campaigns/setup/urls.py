from django.urls import include, path

from campaigns.views import campaign, moving, settings

of_campaign = [
    path("settings/", settings.page, name="campaign-settings"),
    path("settings/save/", settings.save, name="campaign-save"),
    path("version/", moving.version, name="campaign-version"),
    path("archive/", settings.archive, name="campaign-archive"),
]

urlpatterns = [
    path("campaigns/new/", campaign.new, name="campaign-new"),
    path("campaigns/<slug:campaign_id>/", include(of_campaign)),
]
