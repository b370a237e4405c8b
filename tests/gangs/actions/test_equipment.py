import pytest

from gangs.actions import buying, equipment
from gangs.rules.problems import Impossible, Refused


def test_the_stash_counts_towards_wealth_alone(dogs):
    hammer = dogs.item("power-hammer").id
    dogs.do(equipment.move, item_id=hammer)
    assert (dogs.gang.rating, dogs.gang.wealth) == (485, 1000)
    dogs.do(equipment.move, item_id=hammer, fighter_id=dogs.fighter("Hask").id)
    assert (dogs.gang.rating, dogs.card("Hask").cost) == (530, 160)


def test_a_fitting_moves_to_another_weapon(dogs):
    dogs.do(buying.buy, item="telescopic-sight", fighter_id=dogs.fighter("Hask").id)
    sight, cannon = dogs.item("telescopic-sight").id, dogs.item("stub-cannon").id
    dogs.do(equipment.move, item_id=sight, weapon_id=cannon)
    assert (dogs.card("Hask").cost, dogs.card("Dreg").cost) == (115, 105)


def test_a_bad_move_changes_nothing(dogs, violets, refused):
    hammer, brakk = dogs.item("power-hammer").id, dogs.state.members[0]
    for error, cause, asked in (
        (Impossible, "already with Brakk", {"fighter_id": brakk.id}),
        (Impossible, "no longer in", {"fighter_id": violets.fighter("Wren").id}),
        (Impossible, "cannot be fitted", {"weapon_id": dogs.item("stub-gun").id}),
        (Impossible, "cannot be handed on", {"item_id": brakk.gear[0].id}),
        (Refused, "nothing worth over", {"fighter_id": dogs.fighter("Pup").id}),
    ):
        with refused(dogs, error, cause):
            dogs.do(equipment.move, **{"item_id": hammer} | asked)


@pytest.mark.parametrize(("roll", "price"), [(1, 35), (4, 5), (6, 5)])
def test_a_sale_brings_the_value_less_d6_tens_and_at_least_five(dogs, roll, price):
    dogs.do(equipment.sell, item_id=dogs.item("power-hammer").id, rolls={"sale": roll})
    assert (dogs.gang.credits, dogs.gang.rating) == (470 + price, 485)


@pytest.mark.parametrize("action", [equipment.sell, equipment.discard, equipment.move])
def test_a_captives_equipment_is_out_of_reach(dogs, refused, action):
    dogs.arrange("Dreg", status="captured")
    with refused(dogs, Refused, "out of reach"):
        dogs.do(action, item_id=dogs.item("stub-cannon").id)


def test_what_is_used_up_brings_nothing(dogs):
    event = dogs.do(equipment.discard, item_id=dogs.item("stub-gun").id, how="used")
    assert (event.text, dogs.gang.credits, dogs.gang.rating) == ("Used up: Stub gun.", 470, 525)


def test_the_price_and_the_value_are_set_apart(dogs, refused):
    hammer = dogs.item("power-hammer").id
    dogs.do(equipment.reprice, item_id=hammer, paid=20, value=-5)
    assert (dogs.gang.credits, dogs.gang.rating) == (495, 480)
    with refused(dogs, Refused, "the gang has 495"):
        dogs.do(equipment.reprice, item_id=hammer, paid=516, value=0)
