from django.urls import include, path

from campaigns.setup.views import change_ruleset, new_campaign, settings

of_campaign = [
    path("settings/", settings.page, name="campaign-settings"),
    path("settings/save/", settings.save, name="campaign-save"),
    path("version/", change_ruleset.version, name="campaign-version"),
    path("archive/", settings.archive, name="campaign-archive"),
]

urlpatterns = [
    path("campaigns/new/", new_campaign.new, name="campaign-new"),
    path("campaigns/<slug:campaign_id>/", include(of_campaign)),
]
