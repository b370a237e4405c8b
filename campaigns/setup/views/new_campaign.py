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


@login_required
def new(request: HttpRequest) -> HttpResponse:
    sent = request.POST if request.method == "POST" else None
    wanted = (sent or request.GET).get("ruleset", "")
    form = CampaignForm(sent).offer(posting.signed_in(request), wanted)
    if sent is None:
        return render(request, "campaigns/new.html", {"form": form})
    return posting.perform(
        request,
        form,
        lambda call: setup.create_campaign(call=call, **form.cleaned_data),
        lambda event: to_campaign(request, event),
    )
