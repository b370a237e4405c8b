"""Whole Turf Wars with seeded dice, played through the actions from founding to the Overlord."""

import random
from collections import Counter

import pytest

from campaigns.cycles import actions as cycle_actions
from campaigns.demo import dealing, season
from campaigns.demo.players import Player
from campaigns.models import Campaign, Income, Side, Territory
from campaigns.offers import actions as offer_actions
from campaigns.systems.turf_war import ending, showdown
from campaigns.territories import actions as territory_actions
from gangs.actions import founding, hiring
from gangs.ledger import audit, undo
from gangs.ledger.write import ActionRequest
from gangs.models import Entry, Event, Gang
from gangs.rules import characteristics
from tests import cast
from tests.campaigns.cast import join, make_campaign

pytestmark = pytest.mark.sqlite

HOUSES = ("goliath", "escher", "chaos-cult", "van-saar", "genestealer-cult")
CYCLES = 3
# The only kinds of event that may bring credits in, and the only ones that may take them out.
EARNING = {"battle", "cycle", "territory", "turf", "sale", "deal"}
SPENDING = {"battle", "hire", "buy", "injury", "deal"}


def enter(campaign, house, rng):
    gang = cast.Player(cast.make_user(house), house.title(), house)
    hiring.suggest_gang(call=ActionRequest(gang.user, rng=rng), gang_id=gang.id)
    gang.do(founding.finish_founding)
    join(campaign, gang)
    return Player(gang.user, gang.id, rng)


def play_war(campaign, arbiter, players, rng):
    for number in range(1, CYCLES + 1):
        if number > 1:
            start_cycle(campaign, arbiter, number)
        for player in rng.sample(players, 2):
            call = ActionRequest(arbiter, rng=rng)
            territory_actions.grant(call=call, campaign_id=campaign.id, gang_id=player.gang_id)
        season.play_cycle(campaign, arbiter, players, rng)
        if party := dealing.rescue_party(players):
            offer = dealing.offer_ransom(campaign.id, *party)
            offer_actions.accept_offer(
                call=party[1].call(), campaign_id=campaign.id, offer_id=offer.id
            )
    ending.call_showdown(call=ActionRequest(arbiter), campaign_id=campaign.id)
    campaign.refresh_from_db()
    ranked = sorted(Gang.objects.all(), key=lambda g: (-g.reputation, -g.rating))
    assert set(showdown.finalists(campaign)) == {gang.id for gang in ranked[:2]}
    finalists = [p for p in players if p.gang_id in showdown.finalists(campaign)]
    season.meet(campaign, *finalists, rng)
    campaign.refresh_from_db()
    assert campaign.overlord_name in {gang.name for gang in ranked[:2]}


def start_cycle(campaign, arbiter, number):
    """Income is Turf Size x 10, and Reputation x 10 up to 80 for each Drinking Hole."""
    holes = Counter(Territory.objects.filter(key="drinking-hole").values_list("holder", flat=True))
    owed = {
        gang.id: gang.turf_size * 10 + holes[gang.id] * min(gang.reputation * 10, 80)
        for gang in Gang.objects.all()
    }
    event = cycle_actions.start_cycle(
        call=ActionRequest(arbiter), campaign_id=campaign.id, number=number
    )
    campaign.refresh_from_db()
    paid = dict(event.entries.values_list("gang", "credits"))
    assert paid == (dict.fromkeys(owed, 0) if campaign.income_after_battle else owed)


def check_the_books(opening, since):
    lines = Entry.objects.filter(event_id__gt=since).select_related("event")
    for gang in Gang.objects.all():
        own = [line for line in lines if line.gang_id == gang.id]
        assert audit.differences(gang) == []
        assert gang.credits == opening[gang.id] + sum(line.credits for line in own)
        assert min(line.balance for line in own) >= 0
        rewards = sum(side.credits for side in Side.objects.filter(gang=gang))
        income = sum(drawn.credits for drawn in Income.objects.filter(gang=gang))
        assert rewards + income == sum(
            e.credits for e in own if e.event.kind in ("battle", "cycle")
        )
    assert {line.event.kind for line in lines if line.credits > 0} <= EARNING
    assert {line.event.kind for line in lines if line.credits < 0} <= SPENDING
    assert sum(line.credits for line in lines if line.event.kind == "deal") == 0
    assert not Event.objects.exclude(override="").exists()


@pytest.mark.long
@pytest.mark.parametrize(("seed", "income_after_battle"), [(1, False), (2, True)])
def test_a_whole_war_adds_up_and_can_be_taken_back(arbiter, seed, income_after_battle):
    rng = random.Random(seed)
    campaign = make_campaign(arbiter, cycle_count=CYCLES, income_after_battle=income_after_battle)
    players = [enter(campaign, house, rng) for house in HOUSES]
    opening = dict(Gang.objects.values_list("id", "credits"))
    first_states, since = [player.gang() for player in players], Event.objects.latest("id").id

    play_war(campaign, arbiter, players, rng)
    check_the_books(opening, since)
    for gang in (player.gang() for player in players):
        assert min(gang.reputation, gang.turf_size) >= 1
        for fighter in gang.members:
            assert characteristics.bounds_refusals(gang.ruleset, fighter, fighter.profile) == []

    for event in Event.objects.filter(id__gt=since).order_by("-id"):
        undo.undo(call=ActionRequest(arbiter), ref=event.ref)
    assert [player.gang() for player in players] == first_states
    assert Campaign.objects.get().cycle == 1
    assert [audit.differences(gang) for gang in Gang.objects.all()] == [[]] * len(HOUSES)
