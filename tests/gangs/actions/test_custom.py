import pytest
from django.core.exceptions import PermissionDenied

from armoury.schema.equipment import Item
from gangs.actions import custom, hiring
from gangs.rules.problems import Impossible, Refused
from tests.campaigns.cast import make_campaign

PET = {"name": "Rex", "type_name": "Pet", "rank": "other", "cost": 40, "profile": {"M": 6}}
PIPE = Item(key="custom-pipe", name="Pipe", kind="weapon", slots=2)


def test_a_pet_stands_outside_the_ganger_ratio_unlike_a_custom_juve(dogs, refused):
    dogs.do(custom.hire_custom, **PET)
    assert (dogs.gang.credits, dogs.gang.rating, dogs.sheet.problems) == (430, 570, ())
    with refused(dogs, Refused, "at least half"):
        dogs.do(custom.hire_custom, **PET | {"rank": "juve"})


@pytest.mark.parametrize("value", [0, -100])
def test_a_duplicate_costs_what_the_first_did_whatever_it_is_worth(dogs, value):
    dogs.do(custom.hire_custom, **PET, value=value)
    dogs.do(hiring.duplicate, fighter_id=dogs.fighter("Rex").id)
    assert (dogs.gang.credits, dogs.gang.rating) == (390, 530 + 2 * value)


def test_a_duplicate_is_no_way_to_custom_things_that_arbiters_keep(dogs, arbiter, refused):
    dogs.do(custom.hire_custom, **PET)
    dogs.do(custom.add_custom_item, item=PIPE, cost=0, fighter_id=dogs.fighter("Tusk").id)
    make_campaign(arbiter, dogs, players_override=False)
    for name in ("Rex", "Tusk"):
        with refused(dogs, PermissionDenied, "only an arbiter"):
            dogs.do(hiring.duplicate, fighter_id=dogs.fighter(name).id)


def test_a_custom_weapon_takes_its_slots(dogs, refused):
    asked = {"item": PIPE, "cost": 10, "value": 25, "fighter_id": dogs.fighter("Tusk").id}
    dogs.do(custom.add_custom_item, **asked)
    assert (dogs.gang.credits, dogs.card("Tusk").cost) == (460, 85)
    with refused(dogs, Refused, "takes 2 weapon slots"):
        dogs.do(custom.add_custom_item, **asked)


def test_a_granted_skill_is_the_rulesets_or_ones_own_and_is_no_advancement(dogs, refused):
    tusk = dogs.fighter("Tusk").id
    dogs.do(custom.grant_skill, fighter_id=tusk, name="dodge")
    dogs.do(custom.grant_skill, fighter_id=tusk, name="Lurk", text="Hides well.", value=15)
    card = dogs.card("Tusk")
    assert [skill.name for skill in card.skills] == ["Dodge", "Lurk"]
    assert (card.cost, card.advancement_count) == (75, 0)
    for name, cause in (("Dodge", "already has"), ("Skulk", "say what it does")):
        with refused(dogs, Impossible, cause):
            dogs.do(custom.grant_skill, fighter_id=tusk, name=name)
