"""The sample campaign of `turfbook serve --demo`, played through the real actions."""

import random
from itertools import count

from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.db import transaction

from campaigns.actions import cycles, membership, setup
from campaigns.demo import fighting, players, upkeep
from campaigns.models import Campaign
from gangs.ledger.door import Call
from gangs.models import Event

NAME = "The Dust Falls Turf War"
ARBITER = "demo-arbiter"
PASSWORD = "underhive-demo"
SEED = 9
# The demo knows itself by its events' tokens, which no request can choose, and never by a name.
TOKEN = "demo"
JOINED = "demo-joined-"
# For each cycle, its battles, between gangs in the order of gangs.toml.
FIXTURES = (
    ((0, 1), (2, 3), (4, 5), (1, 2), (3, 4), (5, 0)),
    ((0, 2), (1, 4), (3, 5), (0, 3), (1, 5)),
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
        call=Call(arbiter, TOKEN), name=NAME, ruleset=players.RULESET, public=True
    )
    campaign = Campaign.objects.get(id=started.campaign_id)
    invitation = campaign.invitations.get()
    cast = []
    for plan in players.plans():
        player = players.found(_new_account(plan.player, password), plan, rng)
        call = Call(player.user, JOINED + plan.player)
        membership.join(call=call, invitation_id=invitation.id, gang_id=player.gang_id)
        cast.append(player)
    for number, battles in enumerate(FIXTURES, start=1):
        if number > 1:
            cycles.start_cycle(call=Call(arbiter), campaign_id=campaign.id, number=number)
        for first, second in battles:
            fighting.fight(campaign.id, cast[first], cast[second], rng)
            upkeep.between_battles(cast[first])
            upkeep.between_battles(cast[second])
    return started


def _new_account(wanted: str, password: str) -> User:
    """Always a new one: a name that somebody has taken gets a number."""
    names = (wanted if n == 1 else f"{wanted}-{n}" for n in count(1))
    free = next(name for name in names if not User.objects.filter(username__iexact=name).exists())
    return User.objects.create(username=free, password=password)
