from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from campaigns.actions import setup
from campaigns.forms.setup import CampaignForm
from gangs import posting
from gangs.models import Event


def to_campaign(request: HttpRequest, event: Event, **route: str) -> HttpResponse:
    return posting.confirm(request, event, reverse("campaign", args=[event.campaign_id]))


_create = posting.action_view(setup.create_campaign, CampaignForm, to_campaign)


@login_required
def new(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _create(request)
    return render(request, "campaigns/new.html", {"form": CampaignForm()})
