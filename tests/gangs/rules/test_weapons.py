import pytest

from gangs.rules import weapons
from tests.gangs.rules.states import RULES, fighter, gang, gear


def profiles(*keys, bearer=None):
    return weapons.profiles(RULES, gear(*keys), bearer)


def changes(fitted):
    return {key: fitted.profile.values[key] for key in fitted.changed}


@pytest.mark.parametrize(
    ("column", "before", "after"),
    [
        ("ap", "-", "-1"),
        ("ap", "-1", "-2"),
        ("acc_short", "-1", "-"),
        ("acc_short", "-", "+1"),
        ("acc_short", "+1", "+2"),
        ("ammo", "4+", "3+"),
        ("ammo", "-", "-"),
        ("long", '12"', '13"'),
        ("long", "T", "T"),
        ("strength", "3", "4"),
        ("damage", "-", "-"),
    ],
)
def test_improving_a_value_goes_the_right_way(column, before, after):
    assert weapons.improve(next(c for c in RULES.columns if c.key == column), before, 1) == after


def test_a_hotshot_pack_alters_only_the_las_half_of_a_combi_weapon():
    las, melta = profiles("lasgun-melta-combi-weapon", "hotshot-las-pack")
    assert changes(las) == {"strength": "4", "ap": "-1", "ammo": "4+"}
    assert (las.profile.traits, changes(melta)) == (("Combi",), {})


def test_ammunition_adds_a_profile_and_a_las_projector_helps_them_all():
    lines = profiles("stub-gun", "stub-gun-dumdum-rounds", "las-projector")
    assert [(line.profile.name, changes(line)) for line in lines] == [
        ("Stub gun", {"acc_short": "+3"}),
        ("Dumdum rounds", {"acc_short": "+2"}),
    ]


def test_a_suspensor_or_a_servo_harness_lifts_unwieldy():
    harnessed = fighter(gang(), "champion", "servo-harness-partial")
    [plain], [lifted] = profiles("heavy-stubber"), profiles("heavy-stubber", "suspensor")
    assert plain.profile.traits == ("Rapid Fire (2)", "Unwieldy")
    assert lifted.profile.traits == ("Rapid Fire (2)",)
    assert profiles("heavy-stubber", bearer=harnessed) == [lifted]


def test_a_value_written_with_an_en_dash_can_be_improved():
    ap = next(column for column in RULES.columns if column.key == "ap")
    assert weapons.improve(ap, "\N{EN DASH}1", 1) == "-2"
