"""Who holds which territory, and each gang's post-battle actions."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any
from urllib.parse import urlencode

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from armoury.turf import TerritoryType
from campaigns import access
from campaigns.actions import guilders
from campaigns.board import league
from campaigns.forms.turf import Invent
from campaigns.models import Campaign, Territory
from campaigns.rules import income, labour
from gangs import access as gang_access
from gangs import posting
from gangs.models import Event, Gang
from gangs.roster import Roster
from gangs.rules import trade
from gangs.rules.state import GangState


@require_safe
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = access.readable(request.user, campaign_id)
    campaign, ruleset = seat.campaign, seat.campaign.ruleset
    by_holder = defaultdict(list)
    for row in (territories := campaign.territories.all()):
        by_holder[row.holder_id].append((row, row.kind(ruleset)))
    gangs = sorted(_holders(campaign), key=lambda gang: (-gang.turf_size, gang.name))
    holdings, jobs = [], []
    for gang in gangs:
        held = by_holder[gang.id]
        drawn = income.statement(ruleset, gang.turf_size, gang.reputation, (k for _, k in held))
        holdings.append({"gang": gang, "held": held, "income": drawn})
        due = [row for row, _ in held if row.due]
        if due and gang.owner_id == seat.user_id and not campaign.archived:
            roster = Roster.open(gang, seat.user_id).load()
            jobs += _jobs(roster, roster.state(), due)
    context = {
        "seat": seat,
        "campaign": campaign,
        "turf": ruleset.turf,
        "per_turf": income.per_turf(ruleset),
        "gangs": gangs,
        "holdings": holdings,
        "unclaimed": by_holder[None],
        "any_territory": bool(territories),
        "jobs": jobs,
        "arbitrating": seat.is_arbiter and not campaign.archived,
        "invent": Invent(),
    }
    return render(request, "turf/turf.html", context)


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


@login_required
@require_safe
def post_battle(request: HttpRequest, gang_id: str) -> HttpResponse:
    roster = gang_access.editable(request.user, gang_id)
    state, campaign = roster.state(), roster.campaign
    if state.ruleset.campaign is None:
        raise Http404(f"{state.ruleset.name} has no post-battle actions.")
    due = Territory.objects.filter(campaign_id=campaign and campaign.id, holder=gang_id, due=True)
    haggler = trade.haggler(state)
    context = {
        "gang": roster.gang,
        "campaign": campaign,
        "state": state,
        "sheet": roster.sheet(state),
        # The builder's forms serve here too, and this brings them back.
        "panel": {"query": urlencode({"next": request.path})},
        "escorts": [fighter for fighter in state.members if fighter.has_action],
        "patients": [fighter for fighter in state.members if fighter.critical],
        "doc": state.tables.doc,
        "traders": trade.traders(state, needs_actions=campaign is not None),
        "haggler": haggler,
        "saleable": [held.id for held in roster.captives if guilders.saleable(held.id)],
        "discount": haggler and trade.discount(haggler),
        "supplier": trade.supplier(state, state.rarity + 1),
        "jobs": _jobs(roster, state, due),
    }
    return render(request, "turf/post_battle.html", context)


def to_turf(request: HttpRequest, event: Event, **route: str) -> HttpResponse:
    return posting.confirm(request, event, reverse("turf", args=[event.campaign_id]))


def _jobs(roster: Roster, gang: GangState, due: Iterable[Territory]) -> list[dict[str, Any]]:
    """What the form for each waiting territory needs."""
    jobs = []
    for territory in due:
        kind = territory.kind(gang.ruleset)
        credits = income.from_territory(kind, gang.reputation)
        job = {"gang": gang, "territory": territory, "kind": kind, "credits": credits}
        jobs.append(job | _choices(roster, gang, kind))
    return jobs


def _choices(roster: Roster, gang: GangState, kind: TerritoryType) -> dict[str, Any]:
    if kind.gamble:
        stakes = range(1, kind.gamble.most_dice + 1)
        return {"stakes": stakes, "rolls": [(labour.stake_key(n), f"Die {n}") for n in stakes]}
    if work := kind.labour:
        hands = [(fighter.id, fighter.name) for fighter in labour.hands(gang, work)]
        if work.captives:
            hands += [(held.id, f"{held.name} (captive)") for held in roster.captives]
        dice = [f"Die {n}" if work.throws > 1 else "Takings" for n in range(1, work.throws + 1)]
        places = [
            {
                "rolls": [(labour.shift_key(n, i), label) for i, label in enumerate(dice, start=1)],
                "injury": labour.injury_key(n),
            }
            for n in range(1, min(work.workers, len(hands)) + 1)
        ]
        lesson = next((row for row in gang.tables.injuries if row.xp), None)
        return {"hands": hands, "places": places, "lesson": lesson}
    recruit = labour.recruit_type(gang, kind.recruits)
    return {"recruit": recruit, "obstacles": recruit and labour.recruit_refusals(gang, recruit)}
