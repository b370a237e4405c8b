"""In a seeded war, any battle corrected without a change leaves every row as it was."""

import random

import pytest
from django.db import transaction

from campaigns.battles.actions import battles
from campaigns.cycles import actions as cycle_actions
from campaigns.demo import fighting, upkeep
from campaigns.models import Battle, Capture, Draft, Income, Side, Standing, Territory
from gangs.ledger import audit
from gangs.ledger.snapshots import values
from gangs.ledger.write import ActionRequest
from gangs.models import Advancement, Event, Fighter, Gang, Injury, Item
from tests.campaigns.cast import make_campaign
from tests.campaigns.test_simulation import enter
from tests.gangs.ledger.undoing import undo_together

MODELS = (Gang, Fighter, Item, Advancement, Injury, Battle, Side, Capture, Territory, Standing)


def rows():
    found = {
        (model.__name__, row.id): values(row) for model in MODELS for row in model.objects.all()
    }
    return found | {("Income", row.gang_id, row.cycle): row.credits for row in Income.objects.all()}


@pytest.mark.parametrize("seed", range(6))
def test_an_unchanged_correction_changes_nothing(arbiter, seed):
    rng = random.Random(seed)
    campaign = make_campaign(arbiter, cycle_count=3, income_after_battle=bool(seed % 2))
    players = [enter(campaign, house, rng) for house in ("goliath", "escher", "van-saar")]
    for number in (2, 3):
        for _ in range(2):
            pair = rng.sample(players, 2)
            fighting.fight(campaign.id, *pair, rng)
            for player in pair:
                upkeep.treat_the_dying(player)
                campaign.system.play_demo(player)
                upkeep.between_battles(player)
        cycle_actions.start_cycle(
            call=ActionRequest(arbiter), campaign_id=campaign.id, number=number
        )
    before = rows()
    fought = list(Battle.objects.order_by("reported").values_list("id", flat=True))
    for battle_id in rng.sample(fought, 2):
        with transaction.atomic():
            undo_together(arbiter, Event.objects.get(ref=Draft.objects.get(id=battle_id).event_ref))
            for reopened in fought:
                if not Battle.objects.filter(id=reopened).exists():
                    battles.apply_report(call=ActionRequest(arbiter), draft_id=reopened)
            assert rows() == before
            assert [line for gang in Gang.objects.all() for line in audit.differences(gang)] == []
            transaction.set_rollback(True)
