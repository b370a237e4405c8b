"""Who is in a campaign, how others get in, and how a gang gets out."""

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from campaigns import access
from campaigns.membership.actions import membership
from campaigns.membership.forms import GangForm
from campaigns.models import Territory
from campaigns.setup.actions import setup
from campaigns.setup.forms import ArbiterForm, DismissForm, RevokeForm
from gangs.models import Event
from gangs.roster import Roster
from gangs.views import action_views


@login_required
@require_safe
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = access.playing(request.user, campaign_id)
    campaign = seat.campaign
    places = campaign.memberships.select_related("gang", "player").order_by("gang_name")
    manages = seat.is_arbiter and not campaign.archived
    invitations = campaign.invitations.filter(revoked=False).order_by("id") if manages else []
    context = {
        "seat": seat,
        "campaign": campaign,
        "manages": manages,
        "places": [place for place in places if not place.departure],
        "departed": [place for place in places if place.departure],
        "arbiters": campaign.arbiters.select_related("user").order_by("user__username"),
        "links": [(row, request.build_absolute_uri(row.get_absolute_url())) for row in invitations],
        "form": ArbiterForm(label_suffix=""),
    }
    return render(request, "campaigns/membership/members.html", context)


def _to_members(request: HttpRequest, event: Event, campaign_id: str) -> HttpResponse:
    """Whoever has just given up their place goes to the front page instead."""
    members = reverse("campaign-members", args=[campaign_id])
    stays = access.takes_part(request.user, campaign_id)
    return action_views.confirm(request, event, members if stays else reverse("home"))


invite = action_views.action_view(setup.invite, forms.Form, _to_members)
revoke = action_views.action_view(setup.revoke, RevokeForm, _to_members)
readmit = action_views.action_view(membership.readmit, GangForm, _to_members)
add_arbiter = action_views.action_view(setup.add_arbiter, ArbiterForm, _to_members)
remove_arbiter = action_views.action_view(setup.remove_arbiter, DismissForm, _to_members)
_leave = action_views.action_view(membership.leave, GangForm, _to_members)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def leave(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """A GET shows what leaving would settle: for the user's own gangs, or the one asked for."""
    if request.method == "POST":
        return _leave(request, campaign_id=campaign_id)
    seat = access.playing(request.user, campaign_id)
    campaign, wanted = seat.campaign, request.GET.get("gang")
    places = campaign.memberships.filter(active=True).select_related("gang").order_by("gang_name")
    rosters = [
        Roster.open(gang, seat.user_id).load()
        for gang in filter(None, (place.gang for place in places))
        if (gang.id == wanted if wanted else gang.owner_id == seat.user_id)
    ]
    leavers = [
        {
            "roster": roster,
            "held": [fighter for fighter in roster.state().fighters if fighter.captor_id],
            "territories": Territory.objects.filter(campaign=campaign, holder=roster.gang),
        }
        for roster in rosters
        if roster.may_edit
    ]
    context = {"seat": seat, "campaign": campaign, "leavers": leavers}
    return render(request, "campaigns/membership/leave.html", context)
