"""One page leads an arbiter to whatever comes next: a cycle, the Showdown, or another Turf War."""

from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaigns import access, cycle_preview, table
from campaigns.actions import cycles, ending
from campaigns.forms.cycles import CycleForm, WarForm
from campaigns.forms.joining import GangForm
from campaigns.models import Campaign
from campaigns.rules import downtime
from campaigns.views.campaign import to_campaign
from gangs import posting
from gangs.roster import load_all


@login_required
@require_safe
def preview(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = access.arbitrating(request.user, campaign_id)
    campaign = seat.campaign
    if campaign.archived:
        return redirect(campaign)
    lines = table.lines(campaign)
    context: dict[str, Any] = {
        "seat": seat,
        "campaign": campaign,
        "number": campaign.cycle + 1,
        "lines": lines,
        "forecasts": cycle_preview.forecasts(campaign, lines),
        "loose_ends": cycle_preview.loose_ends(campaign, lines),
    }
    if campaign.stage == Campaign.Stage.SHOWDOWN:
        return render(request, "setup/showdown.html", context | _showdown(campaign, lines))
    if campaign.stage == Campaign.Stage.DECIDED:
        return render(request, "setup/decided.html", context | _downtime(campaign, lines))
    page = "last_cycle" if campaign.in_apotheosis else "next_cycle"
    return render(request, f"setup/{page}.html", context)


def _showdown(campaign: Campaign, lines: list[table.Line]) -> dict[str, Any]:
    ids = ending.finalists(campaign)
    report = reverse("battle-new", args=[campaign.id], query={"gangs": ids})
    return {"finalists": [line for line in lines if line.gang.id in ids], "report_url": report}


def _downtime(campaign: Campaign, lines: list[table.Line]) -> dict[str, Any]:
    gangs = (roster.state() for roster in load_all((line.gang for line in lines), None))
    tables = campaign.ruleset.campaign
    return {
        "notes": [note for gang in gangs for note in downtime.notes(gang)],
        "form": WarForm(initial={"length": tables and tables.cycles}),
    }


start = posting.action_view(cycles.start_cycle, CycleForm, to_campaign)
showdown = posting.action_view(ending.call_showdown, forms.Form, to_campaign)
overlord = posting.action_view(ending.name_overlord, GangForm, to_campaign)
another_war = posting.action_view(ending.begin_another_war, WarForm, to_campaign)
