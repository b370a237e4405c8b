from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns import access, table
from campaigns.actions import cycles
from campaigns.forms.cycles import CycleForm
from campaigns.models import Draft
from campaigns.rules import income
from campaigns.views.campaign import to_campaign
from gangs import posting


@login_required
@require_safe
def preview(request: HttpRequest, campaign_id: str) -> HttpResponse:
    campaign = access.arbitrating(request.user, campaign_id).campaign
    context = {
        "campaign": campaign,
        "number": campaign.cycle + 1,
        "lines": table.lines(campaign),
        "per_turf": income.per_turf(campaign.ruleset),
        "drafts": Draft.objects.unapplied().filter(campaign=campaign).order_by("started"),
    }
    return render(request, "campaigns/next_cycle.html", context)


start = posting.action_view(cycles.start_cycle, CycleForm, to_campaign)
