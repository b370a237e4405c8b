"""A gang's post-battle actions."""

from urllib.parse import urlencode

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.captives.actions import guilders
from campaigns.models import Campaign
from gangs import access as gang_access
from gangs.rules import editions, trade


@login_required
@require_safe
def post_battle(request: HttpRequest, gang_id: str) -> HttpResponse:
    roster = gang_access.editable(request.user, gang_id)
    state, campaign = roster.state(), roster.campaign
    edition = editions.of(state)
    if state.ruleset.campaign is None or not edition.post_battle_steps:
        raise Http404(f"{state.ruleset.name} has no post-battle actions.")
    running = Campaign.objects.get(id=campaign.id) if campaign else None
    context = {
        "gang": roster.gang,
        "campaign": campaign,
        "state": state,
        "sheet": roster.sheet(state),
        # The builder's forms serve here too, and this brings them back.
        "panel": {"query": urlencode({"next": request.path})},
        "steps": edition.post_battle_steps,
        **edition.post_battle_page(state, in_campaign=campaign is not None),
        "saleable": [held.id for held in roster.captives if guilders.saleable(held.id)],
        "supplier": trade.supplier(state, state.rarity + 1),
        "running": running,
        **(running.system.post_battle(roster, state) if running else {}),
    }
    return render(request, "campaigns/battles/post_battle.html", context)
