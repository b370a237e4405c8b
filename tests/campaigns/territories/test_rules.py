import msgspec
import pytest

from armoury.dice import Dice
from armoury.store import shipped
from armoury.validation.ruleset import BadRuleset, build
from campaigns.territories.rules import roll_for_gain

RULESET = shipped.load("gang-war")


def gain(turf_size, **typed):
    dice = Dice(typed={f"{key}-a": str(shows) for key, shows in typed.items()}, waits=True)
    return roll_for_gain(RULESET, "Slag Dogs", turf_size, dice, "a")


def test_the_die_and_the_new_turf_size_must_reach_seven():
    assert gain(2, find=4).territory is None
    assert gain(2, find=5) is None
    assert gain(2, find=5, territory=11).territory.name == "Chem-pit"


def test_the_table_has_eleven_territories_in_order():
    rolls = (16, 21, 26, 31, 36, 41, 46, 51, 56, 61, 66)
    assert [gain(6, find=1, territory=roll).territory.name for roll in rolls] == [
        *("Chem-pit", "Settlement", "Mine Workings", "Tunnel Network", "Vent Network"),
        *("Drinking Hole", "Guilder Contact", "Friendly Doc", "Workshop", "Gambling Den"),
        "Spore Cave",
    ]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"high": 22}, "no row covers a roll of 23"),
        ({"takings": "D6"}, "settlement: give only one"),
        ({"recruits": "intern"}, "settlement: there is no rank “intern”"),
        ({"credits": -10}, "settlement: credits cannot be negative"),
    ],
)
def test_a_faulty_territory_is_named(change, cause):
    document = msgspec.to_builtins(RULESET)
    document["turf"]["territories"][1].update(change)
    with pytest.raises(BadRuleset, match=cause):
        build(document)
