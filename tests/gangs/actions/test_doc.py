import pytest

from armoury.dice import BadRoll
from gangs.actions.doc import ask_doc, let_die, pay_doc
from gangs.rules.problems import Impossible, Refused
from tests.gangs.actions.test_effects import injure


@pytest.fixture
def dreg(dogs):
    """Critically injured, and worth 80 credits with a 20-credit stub cannon."""
    injure(dogs, "Dreg", 61)
    return dogs.fighter("Dreg").id


@pytest.mark.parametrize(
    ("shows", "flags", "injuries", "rating", "stash"),
    [
        (1, ("Dead",), ["Critical Injury"], 450, 20),
        (2, ("In recovery",), ["Hobbled"], 530, 0),
        (6, ("In recovery",), [], 530, 0),
    ],
)
def test_the_doc_is_paid_whatever_happens(dogs, dreg, shows, flags, injuries, rating, stash):
    dogs.do(ask_doc, fighter_id=dreg, rolls={"fee": 7})
    assert dogs.gang.credits == 470
    dogs.do(pay_doc, fighter_id=dreg, rolls={"treatment": shows, "doc-injury": 4})
    card = dogs.card("Dreg")
    assert (card.flags, [injury.name for injury in card.injuries]) == (flags, injuries)
    assert (dogs.gang.credits, dogs.gang.rating, dogs.state.stash_value) == (400, rating, stash)


def test_a_fee_that_is_too_high_cannot_be_rolled_again(dogs, dreg, refused):
    dogs.arrange(credits=119)
    dogs.do(ask_doc, fighter_id=dreg, rolls={"fee": 12})
    with refused(dogs, Refused, "120 credits, and the gang has 119"):
        dogs.do(pay_doc, fighter_id=dreg)
    with refused(dogs, Impossible, "already named a fee of 120"):
        dogs.do(ask_doc, fighter_id=dreg, rolls={"fee": 2})


def test_an_escort_spends_a_post_battle_action(dogs, dreg, refused):
    hask = dogs.fighter("Hask").id
    with refused(dogs, Refused, "Hask has no post-battle action"):
        dogs.do(ask_doc, fighter_id=dreg, escort_id=hask)
    dogs.arrange("Hask", has_action=True)
    dogs.do(ask_doc, fighter_id=dreg, escort_id=hask)
    assert not dogs.fighter("Hask").has_action


def test_nobody_escorts_themselves(dogs, dreg, refused):
    with refused(dogs, Impossible, "someone else"):
        dogs.do(ask_doc, override="He crawls", fighter_id=dreg, escort_id=dreg)


def test_the_visit_goes_in_order_with_real_dice(dogs, dreg, refused):
    with refused(dogs, Impossible, "not been taken"):
        dogs.do(pay_doc, fighter_id=dreg)
    with refused(dogs, BadRoll, "2D6 cannot show 70"):
        dogs.do(ask_doc, fighter_id=dreg, rolls={"fee": 70})
    dogs.do(ask_doc, fighter_id=dreg)
    with refused(dogs, BadRoll, "D6 cannot show 7"):
        dogs.do(pay_doc, fighter_id=dreg, rolls={"treatment": 7})


@pytest.mark.parametrize(
    ("held_field", "reached_doc", "stash"),
    [(False, False, 0), (True, False, 20), (False, True, 20)],
)
def test_an_untreated_fighter_dies_and_may_leave_gear(dogs, held_field, reached_doc, stash):
    injure(dogs, "Dreg", 61, gear_recovered=held_field)
    if reached_doc:
        dogs.do(ask_doc, fighter_id=dogs.fighter("Dreg").id)
    dogs.do(let_die, fighter_id=dogs.fighter("Dreg").id)
    assert (dogs.card("Dreg").status, dogs.gang.rating) == ("dead", 450)
    assert (dogs.gang.credits, dogs.state.stash_value) == (470, stash)


@pytest.mark.parametrize("action", [ask_doc, pay_doc, let_die])
def test_only_the_critically_injured_are_patients(dogs, refused, action):
    with refused(dogs, Impossible, "Tusk is not critically injured"):
        dogs.do(action, fighter_id=dogs.fighter("Tusk").id)
