"""Who holds which territory, and the end of the war."""

from collections import defaultdict

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaigns import access
from campaigns.membership.forms import GangForm
from campaigns.models import Campaign
from campaigns.overview.selectors import league
from campaigns.setup.views.new_campaign import to_campaign
from campaigns.systems.turf_war import ending, jobs
from campaigns.systems.turf_war.forms import Invent, WarForm
from campaigns.systems.turf_war.rules import income
from gangs.forms.fields import Form
from gangs.models import Event, Gang
from gangs.roster import Roster
from gangs.views import action_views


@require_safe
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = access.readable(request.user, campaign_id)
    campaign, ruleset = seat.campaign, seat.campaign.ruleset
    ending.require_turf_war(campaign)
    by_holder = defaultdict(list)
    for row in (territories := campaign.territories.all()):
        by_holder[row.holder_id].append((row, row.kind(ruleset)))
    gangs = sorted(_holders(campaign), key=lambda gang: (-gang.turf_size, gang.name))
    holdings, to_work = [], []
    for gang in gangs:
        held = by_holder[gang.id]
        drawn = income.statement(ruleset, gang.turf_size, gang.reputation, (k for _, k in held))
        holdings.append({"gang": gang, "held": held, "income": drawn})
        due = [row for row, _ in held if row.due]
        if due and gang.owner_id == seat.user_id and not campaign.archived:
            roster = Roster.open(gang, seat.user_id).load()
            to_work += jobs.for_territories(roster, roster.state(), due)
    context = {
        "seat": seat,
        "campaign": campaign,
        "turf": ruleset.turf,
        "per_turf": income.per_turf(ruleset),
        "gangs": gangs,
        "holdings": holdings,
        "unclaimed": by_holder[None],
        "any_territory": bool(territories),
        "jobs": to_work,
        "arbitrating": seat.is_arbiter and not campaign.archived,
        "invent": Invent(),
    }
    return render(request, "campaigns/systems/turf_war/turf.html", context)


def _holders(campaign: Campaign) -> list[Gang]:
    """An archived campaign's gangs play on elsewhere, so stand-ins show what it kept of them."""
    if campaign.archived:
        return [
            Gang(
                id=kept.gang_id,
                name=kept.name,
                colour=kept.colour,
                reputation=kept.reputation,
                turf_size=kept.turf_size,
            )
            for kept in league.current(campaign, [])
            if kept.gang_id
        ]
    places = campaign.memberships.filter(departure="").select_related("gang")
    return [place.gang for place in places if place.gang]


def to_turf(request: HttpRequest, event: Event, **route: str) -> HttpResponse:
    return action_views.confirm(request, event, reverse("turf", args=[event.campaign_id]))


showdown = action_views.action_view(ending.call_showdown, Form, to_campaign)
overlord = action_views.action_view(ending.name_overlord, GangForm, to_campaign)
another_war = action_views.action_view(ending.begin_another_war, WarForm, to_campaign)
