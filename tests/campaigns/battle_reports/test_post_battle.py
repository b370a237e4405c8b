"""Post-battle actions, with the skills, gear and territories that bear on them."""

import pytest

from gangs.actions.buying import buy
from gangs.actions.custom import grant_skill
from gangs.actions.doc import ask_doc, reroll_fee
from gangs.actions.trading import roll_availability
from gangs.actions.work_turf import work_turf
from gangs.rules.problems import Impossible, Refused
from tests.campaigns.cast import fight
from tests.campaigns.turf import grant, take_back
from tests.gangs.actions.test_effects import injure


@pytest.fixture
def brakk(campaign, dogs, violets):
    """The Leader, with an action to use and 470 credits to spend."""
    fight(campaign, dogs, violets)
    dogs.arrange(credits=470)
    return dogs.fighter("Brakk").id


def give(player, fighter_id, item):
    player.do(buy, override="A gift", fighter_id=fighter_id, item=item, price=0)


def search(player, fighter_id, shows):
    return player.do(roll_availability, trader_ids=[fighter_id], rolls={"availability": shows})


def rare(player, rarity):
    """An item of that rarity which the House does not stock."""
    post, house = player.state.ruleset.trading_post, player.state.house
    return next(
        key
        for key, listing in post.items()
        if listing.rarity == rarity and not listing.rarity_for and key not in house.prices
    )


def test_working_the_turf_spends_the_action(dogs, brakk):
    event = dogs.do(work_turf, fighter_id=brakk, rolls={"work": 4})
    assert dogs.gang.credits == 510
    with pytest.raises(Refused, match="no post-battle action left"):
        dogs.do(work_turf, fighter_id=brakk)
    take_back(dogs.user, event)
    assert (dogs.gang.credits, dogs.fighter("Brakk").has_action) == (470, True)


def test_uphive_raiments_add_one_to_the_die(dogs, brakk):
    give(dogs, brakk, "uphive-raiments")
    dogs.do(work_turf, fighter_id=brakk, rolls={"work": 6})
    assert dogs.gang.credits == 470 + 70


def test_exotic_furs_add_one_to_the_search(dogs, brakk):
    give(dogs, brakk, "exotic-furs")
    search(dogs, brakk, 7)
    assert dogs.gang.rarity == 7 + 2 + 1


def test_connected_gives_one_extra_search_and_the_better_stands(campaign, dogs, violets, brakk):
    dogs.do(grant_skill, override="A gift", fighter_id=brakk, name="connected")
    fight(campaign, dogs, violets)
    search(dogs, brakk, 9)
    assert dogs.fighter("Brakk").has_action
    search(dogs, brakk, 3)
    assert dogs.gang.rarity == 11
    with pytest.raises(Refused, match="no post-battle action"):
        search(dogs, brakk, 12)


@pytest.mark.parametrize(("item", "paid", "value"), [("boltgun", 35, 55), ("lasgun", 10, 15)])
def test_a_savvy_trader_gets_20_off_one_item_down_to_10(dogs, brakk, item, paid, value):
    dogs.do(grant_skill, override="A gift", fighter_id=brakk, name="savvy-trader")
    search(dogs, brakk, 7)
    event = dogs.do(buy, item=item, at_post=True, discount=True)
    assert (dogs.gang.rarity, dogs.gang.credits) == (10, 470 - paid)
    assert dogs.state.stash_value == value
    with pytest.raises(Impossible, match="no trader's discount"):
        dogs.do(buy, item=item, at_post=True, discount=True)
    take_back(dogs.user, event)
    assert dogs.fighter("Brakk").has_discount


def test_a_workshop_supplies_one_rarer_item_after_each_battle(campaign, dogs, violets, brakk):
    grant(campaign, dogs, "workshop")
    for _ in range(2):
        dogs.arrange(credits=1000)
        search(dogs, brakk, 5)
        with pytest.raises(Refused, match=r"Rare \(10\)"):
            dogs.do(buy, item=rare(dogs, 10))
        assert "through the Workshop" in dogs.do(buy, item=rare(dogs, 9)).text
        with pytest.raises(Refused, match=r"Rare \(8\)"):
            dogs.do(buy, item=rare(dogs, 8))
        fight(campaign, dogs, violets)


def test_a_friendly_doc_takes_10_off_and_a_second_adds_nothing(campaign, dogs, brakk):
    grant(campaign, dogs, "friendly-doc")
    grant(campaign, dogs, "friendly-doc")
    injure(dogs, "Dreg", 61)
    dreg = dogs.fighter("Dreg").id
    dogs.do(ask_doc, fighter_id=dreg, escort_id=brakk, rolls={"fee": 7})
    assert dogs.fighter("Dreg").doc_fee == 60
    with pytest.raises(Impossible, match="no re-roll"):
        dogs.do(reroll_fee, fighter_id=dreg)


def test_opulent_jewellery_re_rolls_the_fee_once_for_better_or_worse(dogs, brakk):
    hask = dogs.fighter("Hask").id
    give(dogs, hask, "opulent-jewellery")
    injure(dogs, "Hask", 61)
    dogs.do(ask_doc, fighter_id=hask, escort_id=brakk, rolls={"fee": 7})
    event = dogs.do(reroll_fee, fighter_id=hask, rolls={"fee": 9})
    assert dogs.fighter("Hask").doc_fee == 90
    with pytest.raises(Impossible, match="no re-roll"):
        dogs.do(reroll_fee, fighter_id=hask)
    take_back(dogs.user, event)
    assert dogs.fighter("Hask").doc_fee == 70
