"""The sample campaign of `turfbook serve --demo`, played through the real actions."""

import random
from itertools import count

from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.db import transaction

from campaigns.cycles import actions as cycle_actions
from campaigns.demo import dealing, players, season
from campaigns.membership.actions import membership
from campaigns.models import Campaign
from campaigns.overview import actions as overview_actions
from campaigns.setup.actions import setup
from campaigns.territories import actions as territory_actions
from gangs.ledger.write import ActionRequest
from gangs.models import Event

NAME = "The Dust Falls Turf War"
ARBITER = "demo-arbiter"
PASSWORD = "underhive-demo"
SEED = 3
# The demo knows itself by its events' tokens, which no request can choose, and never by a name.
TOKEN = "demo"
JOINED = "demo-joined-"
CYCLE = 3
ANNOUNCEMENT = (
    "The third cycle is on",
    "Pairings are up. Fight yours by the next club night, and work your territories first.",
)


def install() -> list[str]:
    """Adds the campaign unless it is there already. Returns the lines to print."""
    started = Event.objects.filter(token=TOKEN).first() or _play(random.Random(SEED))
    joins = Event.objects.filter(token__startswith=JOINED).order_by("id")
    path = Campaign(id=started.campaign_id).get_absolute_url()
    return [
        f"Demo campaign: {NAME}, at {path}",
        f"  Arbiter: {started.actor_name}",
        f"  Players: {', '.join(joins.values_list('actor_name', flat=True))}",
        f"  Password for each: {PASSWORD}",
    ]


@transaction.atomic
def _play(rng: random.Random) -> Event:
    password = make_password(PASSWORD)  # Once, as hashing is slow by design.
    arbiter = _new_account(ARBITER, password)
    started = setup.create_campaign(
        call=ActionRequest(arbiter, TOKEN), name=NAME, ruleset=players.RULESET, public=True
    )
    campaign = Campaign.objects.get(id=started.campaign_id)
    invitation = campaign.invitations.get()
    cast = []
    for plan in players.plans():
        player = players.found(_new_account(plan.player, password), plan, rng)
        call = ActionRequest(player.user, JOINED + plan.player)
        membership.join(call=call, invitation_id=invitation.id, gang_id=player.gang_id)
        cast.append(player)
    for player in cast[::2]:
        call = ActionRequest(arbiter, rng=rng)
        territory_actions.grant(call=call, campaign_id=campaign.id, gang_id=player.gang_id)
    for number in range(1, CYCLE + 1):
        if number > 1:
            cycle_actions.start_cycle(
                call=ActionRequest(arbiter), campaign_id=campaign.id, number=number
            )
            campaign.refresh_from_db()
        season.play_cycle(campaign, arbiter, cast, rng, unfought=int(number == CYCLE))
    # Things left open, so that a visitor who signs in has something to answer.
    if party := dealing.rescue_party(cast):
        dealing.offer_ransom(campaign.id, *party)
        season.challenge(campaign, *party, note="Or we come and get them.")
    headline, message = ANNOUNCEMENT
    overview_actions.announce(
        call=ActionRequest(arbiter), campaign_id=campaign.id, headline=headline, message=message
    )
    return started


def _new_account(wanted: str, password: str) -> User:
    """Always a new one: a name that somebody has taken gets a number."""
    names = (wanted if n == 1 else f"{wanted}-{n}" for n in count(1))
    free = next(name for name in names if not User.objects.filter(username__iexact=name).exists())
    return User.objects.create(username=free, password=password)
