import pytest

from gangs.rules import characteristics
from tests.gangs.rules.states import RULES, codes, differences, fighter, gang, lowered, raised

GANG = gang()
# A Goliath Ganger is hired at 4" 4+ 4+ 4 4 1 4+ 1 8+ 5+ 9+ 8+.
HIRED = fighter(GANG, "ganger")


def ganger(*items, **fields):
    return fighter(GANG, "ganger", *items, **fields)


@pytest.mark.parametrize(
    ("key", "steps", "best"),
    [
        *((key, 2, 2) for key in ("WS", "BS", "I")),
        *((key, steps, 3) for key, steps in (("Ld", 5), ("Cl", 2), ("Wil", 6), ("Int", 5))),
        *((key, 2, 6) for key in ("M", "S", "T")),
        *((key, 1, 2) for key in ("W", "A")),
    ],
)
def test_each_characteristic_stops_at_its_cap(key, steps, best):
    below, at, over = (ganger(advances=raised(key) * (steps + n)) for n in (-1, 0, 1))
    assert differences(HIRED, at) == {key: best}
    assert characteristics.refusals(RULES, below, key) == []
    assert codes(characteristics.refusals(RULES, at, key)) == ["characteristic-cap"]
    assert characteristics.problems(RULES, at) == []
    assert codes(characteristics.problems(RULES, over)) == ["characteristic-cap"]


@pytest.mark.parametrize(
    ("key", "steps", "worst"),
    [
        *((key, 2, 6) for key in ("WS", "BS", "I")),
        *((key, steps, 12) for key, steps in (("Ld", 4), ("Cl", 7), ("Wil", 3), ("Int", 4))),
        *((key, 3, 1) for key in ("M", "S", "T")),
    ],
)
def test_each_characteristic_stops_at_its_floor(key, steps, worst):
    above, at = (ganger(scars=lowered(key) * (steps + n)) for n in (-1, 0))
    assert differences(HIRED, at) == {key: worst}
    assert not characteristics.at_floor(RULES, above, key)
    assert characteristics.at_floor(RULES, at, key)


@pytest.mark.parametrize("key", ["WS", "T"])
def test_a_point_lost_to_injury_can_be_bought_back(key):
    who = ganger(advances=raised(key, key), scars=lowered(key))
    assert characteristics.refusals(RULES, who, key) == []


@pytest.mark.parametrize(
    ("item", "becomes"),
    [
        ("servo-harness-full", {"S": 6, "T": 5}),
        ("servo-harness-partial", {"S": 6, "T": 5, "M": 3, "I": 5}),
        ("carapace-armour-heavy", {"I": 5}),
        ("carapace-armour-light", {}),
    ],
)
def test_gear_changes_the_profile(item, becomes):
    assert differences(HIRED, ganger(item)) == becomes


def test_gear_is_applied_last_and_knows_no_cap():
    assert characteristics.refusals(RULES, ganger("servo-harness-full"), "S") == []
    strongest = ganger("servo-harness-full", advances=raised("S", "S"))
    assert characteristics.current(RULES, strongest, "S") == 8
    assert characteristics.problems(RULES, strongest) == []


def test_a_dash_can_neither_rise_nor_fall():
    spawn = fighter(gang(house="chaos-cult"), "chaos-spawn")
    assert codes(characteristics.refusals(RULES, spawn, "BS")) == ["characteristic-cap"]
    assert characteristics.at_floor(RULES, spawn, "BS")
