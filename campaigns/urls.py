from django.urls import include, path

from campaigns.views import campaign, cycles, home, joining

urlpatterns = [
    path("", home.home, name="home"),
    path("campaigns/new/", campaign.new, name="campaign-new"),
    path("campaigns/<slug:campaign_id>/", campaign.page, name="campaign"),
    path("campaigns/<slug:campaign_id>/next-cycle/", cycles.preview, name="cycle-next"),
    path("campaigns/<slug:campaign_id>/next-cycle/start/", cycles.start, name="cycle-start"),
    path("invitations/<slug:invitation_id>/", joining.invitation, name="invitation"),
    path("invitations/<slug:invitation_id>/join/", joining.join, name="campaign-join"),
    path("", include("campaigns.battle_urls")),
]
