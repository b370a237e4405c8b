"""Traits as house rules write them, with nothing but data."""

from fractions import Fraction as F

import pytest
from msgspec import to_builtins
from msgspec.json import decode, encode

from armoury.validation.ruleset import BadRuleset, build
from gangs.rules.armour import Save
from tests.campaigns.battle_rules.necromunda_2017.odds.attacks import (
    GANG_WAR,
    gun,
    shoot,
    with_trait,
)

STRICT = {"must_beat": True, "six_passes": False}
GAS = {"wound_check": STRICT, "no_save": True, "skips_wounds": True}
TOXIN = {"poison": {"six_passes": False}}
POWER = {"on": "six-to-hit", "always_wounds": True}
RENDING = {"on": "six-to-wound", "damage": 1, "ap": 1}
SCATHING = {"on": "six-to-hit", "strength": 1, "ap": 1}
MELTA = {"when": ["armoured"], "damage": 1}
PHASED = {"no_save": True, "field_needs": 6}

# The gun hits on 4+ and wounds on 4+.
CASES = {
    "Gas must beat Toughness": (GAS, {"wounds": 3, "save": 2}, "out_of_action", F(1, 24)),
    "Gas has no lucky six": (GAS, {"toughness": 6}, "wounds", 0),
    "Toxin takes a Wound first": (TOXIN, {"wounds": 2}, "out_of_action", F(1, 4) * F(4, 36)),
    "Power": (POWER, {}, "wounds", F(1, 6) + F(1, 6)),
    "Rending": (RENDING, {"save": 6, "wounds": 2}, "out_of_action", F(1, 12) * F(11, 36)),
    "Accurate": ({"ones_hit": True}, {"skill": 2, "also": "aimed"}, "hits", 1),
    "Accurate needs a 1+": ({"ones_hit": True}, {"skill": 2}, "hits", F(5, 6)),
    "Potent": ({"extra_wound_dice": 1}, {}, "wounds", F(1, 2) * F(3, 4)),
    "Scathing": (SCATHING, {"save": 6}, "through_armour", F(1, 9) + F(1, 6) * F(5, 6)),
    "Penetrating": ({"ap_dice": "D3"}, {"save": 4}, "through_armour", F(1, 4) * F(15, 18)),
    "Rupture": ({"damage_dice": "D3"}, {"wounds": 3}, "flesh_wound", 0),
    "Rupture's Injury dice": (
        {"damage_dice": "D3"},
        {"wounds": 3, "toughness": 4},
        "out_of_action",
        F(1, 6) * F(1, 3) * F(91, 216),
    ),
    "Virulent": ({"toughness": -1}, {}, "wounds", F(1, 2) * F(4, 6)),
    "Phased": (PHASED, {"save": Save(2, field=4)}, "through_armour", F(1, 4) * F(5, 6)),
    "Melta": (MELTA, {"save": 6, "wounds": 2}, "out_of_action", F(5, 24) * F(11, 36)),
    "Melta needs armour": (MELTA, {"wounds": 2}, "out_of_action", 0),
    "Twin-linked": ({"extra_hits": 1}, {}, "wounds", F(1, 2) * F(3, 4)),
}


@pytest.mark.parametrize(("effect", "details", "chance", "value"), CASES.values(), ids=CASES)
def test_a_house_rule(effect, details, chance, value):
    assert getattr(shoot(gun("Special"), ruleset=with_trait(effect), **details), chance) == value


def test_toxin_gives_a_flesh_wound_once_no_wounds_are_left():
    ruleset = with_trait(TOXIN, {"extra_hits": 1, "always_hits": True, "always_wounds": True})
    # Both Injury dice are Flesh Wounds, and the second hit's poison does not add a third.
    assert shoot(gun("Special"), ruleset=ruleset).flesh_wound == F(1, 9) * F(2, 6)


def test_a_traits_name_decides_nothing():
    document = decode(encode(GANG_WAR))
    next(trait for trait in document["traits"] if trait["key"] == "shock")["effects"] = []
    assert shoot(gun("Shock"), ruleset=build(document)) == shoot(gun())


@pytest.mark.parametrize(
    ("effect", "message"),
    [
        ({"when": ["raining"]}, "there is no condition “raining”"),
        ({"with_traits": ["sharp"]}, "there is no trait “sharp”"),
        ({"damage": 500}, "damage must be between"),
        ({"wound_rolls": "9D6"}, "9D6 can roll more than 12"),
        ({"ap_dice": "some"}, "“some” is not dice"),
        ({"on": "six-to-wound", "hit": 1}, "hit is settled before a six-to-wound"),
    ],
)
def test_a_bad_effect_is_refused_with_its_path(effect, message):
    with pytest.raises(BadRuleset, match=f"traits > special > effects: {message}"):
        build(to_builtins(with_trait(effect)))


@pytest.mark.parametrize("table", ["wound_table", "injury_dice", "firepower_dice"])
def test_an_empty_table_is_refused(table):
    document = decode(encode(GANG_WAR))
    document["combat"][table] = []
    with pytest.raises(BadRuleset, match=f"combat > {table}"):
        build(document)
