from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from campaigns.setup.actions import setup
from campaigns.setup.forms import CampaignForm
from gangs.models import Event
from gangs.views import action_views


def to_campaign(request: HttpRequest, event: Event, **route: str) -> HttpResponse:
    return action_views.confirm(request, event, reverse("campaign", args=[event.campaign_id]))


@login_required
def new(request: HttpRequest) -> HttpResponse:
    sent = request.POST if request.method == "POST" else None
    wanted = (sent or request.GET).get("ruleset", "")
    form = CampaignForm(sent).offer(action_views.signed_in(request), wanted)
    if sent is None:
        return render(request, "campaigns/setup/new.html", {"form": form})
    return action_views.perform(
        request,
        form,
        lambda call: setup.create_campaign(call=call, **form.cleaned_data),
        lambda event: to_campaign(request, event),
    )
