import pytest

from gangs.rules import leaving
from tests.gangs.rules.states import fighter, gang

CULT = gang(house="genestealer-cult")


@pytest.mark.parametrize(
    ("was", "becomes", "recovered", "stashed"),
    [
        ("active", "dead", True, ["lasgun"]),
        ("active", "dead", False, []),
        ("active", "retired", False, ["lasgun", "mesh-armour"]),
        ("captured", "sold", True, []),
        ("captured", "dead", True, []),
    ],
)
def test_what_reaches_the_stash(was, becomes, recovered, stashed):
    who = fighter(CULT, "neophyte-hybrid", "lasgun", "mesh-armour", "extra-arm", status=was)
    left = leaving.left_behind(who, becomes, gear_recovered=recovered)
    assert [gear.item.key for gear in left] == stashed
