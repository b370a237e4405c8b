"""Faults that players have met in other gang managers, each with its right result.

Simultaneous purchases and rising prices are in ledger/test_door.py, printing is in printing/, and
repeated reports, joins and cycles are with the campaigns.
"""

import pytest
from django.urls import reverse

from armoury.schema.equipment import Item
from gangs.actions import advancing, buying, by_hand, custom, departures, equipment
from gangs.rules.problems import Refused
from tests.campaigns.cast import make_campaign
from tests.cast import Player, post
from tests.gangs.ledger.undoing import undo


def hired_gun(player, name, cost, **profile):
    kind = {"type_name": "Hired gun", "rank": "specialist", "profile": profile}
    player.do(custom.hire_custom, name=name, cost=cost, **kind)
    return player.fighter(name).id


def advance(player, fighter_id, improvement, choice):
    player.do(by_hand.adjust_xp, fighter_id=fighter_id, amount=20)
    player.do(
        advancing.buy_advancement, fighter_id=fighter_id, improvement=improvement, choice=choice
    )


def test_a_death_takes_the_advancement_out_of_the_rating_too(owner):
    player = Player(owner)
    hired_gun(player, "The rest", 880)
    doomed = hired_gun(player, "Doomed", 100, BS=4)
    advance(player, doomed, "skill-at-arms", "BS")
    assert player.gang.rating == 1000
    player.do(departures.kill, fighter_id=doomed)
    assert player.gang.rating == 880


@pytest.mark.parametrize("route", ["undo", "remove the injury"])
def test_a_dead_fighters_gun_is_stashed_at_its_own_value_and_comes_back(violets, route):
    before, nettle = violets.sheet, violets.fighter("Nettle").id
    died = violets.do(
        by_hand.add_injury, fighter_id=nettle, rolls={"injury": 66}, gear_recovered=True
    )
    assert (violets.state.stash_value, violets.gang.rating) == (5, 345)
    if route == "undo":
        undo(violets.user, died)
    else:
        [scar] = violets.state.fighter(nettle).scars
        violets.do(by_hand.remove_injury, injury_id=scar.id)
    assert (violets.gang.rating, violets.item("lasgun").fighter_id) == (400, nettle)
    assert violets.sheet == before


def test_a_sale_goes_by_the_items_own_value(dogs):
    dogs.do(buying.buy, item="fighting-knife", at_post=True)  # 10 to a Goliath, listed at 15.
    credits, wealth = dogs.gang.credits, dogs.gang.wealth
    dogs.do(equipment.sell, item_id=dogs.item("fighting-knife").id, rolls={"sale": 1})
    assert (dogs.gang.credits - credits, dogs.gang.wealth - wealth) == (5, -5)


def test_an_item_sells_for_nothing_and_a_free_one_is_taken_with_no_credits(client, dogs):
    dogs.do(by_hand.adjust_gang, reason="Robbed", credits=-470)
    client.force_login(dogs.user)
    post(client, reverse("gang-sell", args=[dogs.id]), item_id=dogs.item("stub-gun").id, price=0)
    post(client, reverse("gang-buy", args=[dogs.id]), item="axe", price=0)
    dogs.do(custom.add_custom_item, item=Item(key="rock", name="Rock", kind="wargear"), cost=0)
    assert (dogs.gang.credits, dogs.gang.rating, len(dogs.state.stash)) == (0, 525, 2)


def test_deleting_a_retired_fighters_record_leaves_the_rating(dogs):
    dreg = dogs.fighter("Dreg").id
    dogs.do(departures.retire, fighter_id=dreg)
    dogs.do(departures.erase, fighter_id=dreg)
    assert (dogs.gang.rating, dogs.state.stash_value, dogs.sheet.former) == (450, 20, ())


def test_a_gun_takes_its_ammunition_and_sight_along(dogs):
    dogs.do(by_hand.adjust_gang, reason="Robbed", credits=-370)
    for item in ("shotgun", "shotgun-acid-rounds", "telescopic-sight"):
        dogs.do(buying.buy, fighter_id=dogs.fighter("Tusk").id, item=item)
    assert dogs.gang.credits == 30
    gun = dogs.item("shotgun").id
    dogs.do(equipment.move, item_id=gun, fighter_id=dogs.fighter("Gorm").id)
    assert (dogs.card("Tusk").cost, dogs.card("Gorm").cost) == (60, 130)
    dogs.do(equipment.sell, item_id=gun, rolls={"sale": 2})
    assert (dogs.gang.credits, dogs.gang.rating, dogs.state.stash) == (80, 530, ())


@pytest.mark.parametrize(
    ("name", "form", "once", "twice"),
    [
        ("gang-advance", {"improvement": "movement", "choice": "M"}, '6"', '7"'),
        ("gang-injure", {"result": "hobbled"}, '4"', '3"'),
    ],
)
def test_a_double_click_counts_once_and_a_second_form_again(client, dogs, name, form, once, twice):
    dogs.arrange("Pup", xp=20)
    client.force_login(dogs.user)
    form = form | {"fighter_id": dogs.fighter("Pup").id}
    for token, movement in (("first", once), ("first", once), ("second", twice)):
        reply = post(client, reverse(name, args=[dogs.id]), token=token, **form)
        assert (reply.status_code, dogs.stat("Pup", "M")) == (302, movement)


def test_each_characteristic_improves_its_own_way_up_to_its_cap(owner):
    player = Player(owner)
    scum = hired_gun(player, "Scum", 50, BS=4, Cl=7, S=3, M=5, WS=2)
    rows = {"BS": "skill-at-arms", "Cl": "nerve", "S": "brawn", "M": "movement"}
    for key, improvement in rows.items():
        advance(player, scum, improvement, key)
    assert [player.stat("Scum", key) for key in rows] == ["3+", "6+", "4", '6"']
    with pytest.raises(Refused, match=r"cannot improve beyond 2\+"):
        advance(player, scum, "skill-at-arms", "WS")


def test_an_invitation_gives_an_arbiter_no_hold_on_a_gang(client, arbiter, dogs):
    make_campaign(arbiter)
    client.force_login(arbiter)
    reply = post(client, reverse("gang-buy", args=[dogs.id]), item="axe")
    assert (reply.status_code, dogs.gang.credits) == (404, 470)
