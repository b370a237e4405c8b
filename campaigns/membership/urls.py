from django.urls import include, path

from campaigns.membership.views import joining, members

of_campaign = [
    path("members/", members.page, name="campaign-members"),
    path("members/invite/", members.invite, name="invitation-new"),
    path("members/revoke/", members.revoke, name="invitation-revoke"),
    path("members/readmit/", members.readmit, name="campaign-readmit"),
    path("arbiters/add/", members.add_arbiter, name="arbiter-add"),
    path("arbiters/remove/", members.remove_arbiter, name="arbiter-remove"),
    path("leave/", members.leave, name="campaign-leave"),
]

urlpatterns = [
    path("campaigns/<slug:campaign_id>/", include(of_campaign)),
    path("invitations/<slug:invitation_id>/", joining.invitation, name="invitation"),
    path("invitations/<slug:invitation_id>/join/", joining.join, name="campaign-join"),
    path("invitations/<slug:invitation_id>/qr.svg", joining.qr_code, name="invitation-qr"),
]
