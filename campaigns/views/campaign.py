from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaigns import access, table
from campaigns.actions import setup
from campaigns.forms.setup import CampaignForm
from gangs import posting
from gangs.models import Event

FEED_LENGTH = 12


def to_campaign(request: HttpRequest, event: Event, **route: str) -> HttpResponse:
    return posting.confirm(request, event, reverse("campaign", args=[event.campaign_id]))


_create = posting.action_view(setup.create_campaign, CampaignForm, to_campaign)


@login_required
def new(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _create(request)
    return render(request, "campaigns/new.html", {"form": CampaignForm()})


@require_safe
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = access.readable(request.user, campaign_id)
    campaign = seat.campaign
    context = {"seat": seat, "campaign": campaign, "lines": table.lines(campaign)}
    return render(request, "campaigns/campaign.html", context)
