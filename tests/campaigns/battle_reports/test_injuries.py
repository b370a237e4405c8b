"""The Lasting Injuries table, from a report to the fighter's card."""

import pytest

from armoury.dice import BadRoll
from gangs.actions import doc
from gangs.rules.problems import Refused
from tests.campaigns.battles import fight, fought, id_of, injury, side, succumb

# Each row's first and last roll, then what the card's numbers move by.
RECOVERY = [
    (31, {}),
    (45, {}),
    (46, {"Ld": 1, "Cl": 1}),
    (51, {"Wil": 1, "Int": 1}),
    (52, {"BS": 1}),
    (53, {"WS": 1}),
    (54, {"M": -1}),
    (55, {"S": -1}),
    (56, {"T": -1}),
]


def numbers(player, name):
    return {stat.key: int(stat.value.strip('+"')) for stat in player.card(name).stats}


@pytest.fixture
def fell(campaign, dogs, violets):
    """Zoë takes Dreg out of action, and he rolls these."""

    def fell(*shows, held_field=False, more=None):
        dreg = fought("Dreg", "out", by="Zoë", injury_rolls=len(shows))
        rolls = {injury("Dreg", n): roll for n, roll in enumerate(shows, 1)} | (more or {})
        sides = side(dogs, dreg, held_field=held_field), side(violets, "Zoë")
        fight(campaign, dogs.user, *sides, rolls=rolls)
        return dogs.state.fighter(id_of("Dreg"))

    return fell


@pytest.mark.parametrize(("roll", "moves"), RECOVERY)
def test_an_injury_means_recovery_and_its_penalty_but_no_loss_of_value(dogs, fell, roll, moves):
    before = numbers(dogs, "Dreg")
    assert fell(roll).recovery == "next-battle"
    assert numbers(dogs, "Dreg") == {key: n + moves.get(key, 0) for key, n in before.items()}
    assert dogs.gang.rating == 530


def test_lesson_learned_gives_d3_xp_and_recovery(fell):
    dreg = fell(11, more={injury("Dreg") + "-xp": 3})
    assert (dreg.xp, dreg.recovery) == (1 + 3, "next-battle")


@pytest.mark.parametrize("roll", [12, 26])
def test_out_cold_leaves_no_mark(fell, roll):
    dreg = fell(roll)
    assert (dreg.fit, dreg.scars) == (True, ())


@pytest.mark.parametrize("roll", [61, 65])
def test_a_critical_injury_waits_for_the_doc(fell, roll):
    dreg = fell(roll)
    assert (dreg.status, dreg.critical) == ("active", True)


def test_a_memorable_death_kills_and_earns_the_attacker_one_more_xp(dogs, violets, fell):
    assert fell(66).status == "dead"
    assert violets.fighter("Zoë").xp == 1 + 1 + 1
    assert (dogs.gang.rating, dogs.state.stash) == (530 - 80, ())


def test_the_dead_leave_their_gear_to_a_gang_that_held_the_field(dogs, fell):
    fell(66, held_field=True)
    assert [gear.item.key for gear in dogs.state.stash] == ["stub-cannon"]


def test_nobody_dies_twice(violets, fell):
    fell(66, 66)
    assert violets.fighter("Zoë").xp == 3


def test_successive_results_stop_at_the_floor(dogs, fell):
    assert dogs.stat("Dreg", "WS") == "4+"
    dreg = fell(53, 53, 53)
    assert dogs.stat("Dreg", "WS") == "6+"
    assert [scar.lowered for scar in dreg.scars] == [("WS",), ("WS",), ()]


def test_a_d66_has_no_17(dogs, fell):
    with pytest.raises(BadRoll, match="Dreg's lasting injury: a D66 cannot show 17"):
        fell(17)
    assert dogs.fighter("Dreg").battles == 0


@pytest.mark.parametrize(("roll", "recovery"), [(2, "next-battle"), (3, "")])
def test_the_seriously_injured_succumb_on_1_or_2(campaign, dogs, violets, roll, recovery):
    sides = side(dogs, fought("Dreg", "seriously-injured")), side(violets, "Zoë")
    fight(campaign, dogs.user, *sides, rolls={succumb("Dreg"): roll, injury("Dreg"): 31})
    assert dogs.fighter("Dreg").recovery == recovery


def test_recovery_misses_exactly_the_next_battle(campaign, dogs, violets, fell):
    fell(31)
    with pytest.raises(Refused, match="Dreg is in recovery"):
        fight(campaign, dogs.user, side(dogs, "Dreg"), side(violets, "Zoë"))
    fight(campaign, dogs.user, side(dogs, "Brakk"), side(violets, "Zoë"))
    fight(campaign, dogs.user, side(dogs, "Dreg"), side(violets, "Zoë"))
    assert dogs.fighter("Dreg").battles == 2


def test_a_critical_injury_must_be_settled_before_the_next_report(campaign, dogs, violets, fell):
    dreg = fell(61)
    again = side(dogs, "Brakk"), side(violets, "Zoë")
    with pytest.raises(Refused, match="must first take Dreg to the Doc"):
        fight(campaign, dogs.user, *again)
    dogs.do(doc.ask_doc, fighter_id=dreg.id, escort_id=dogs.fighter("Hask").id, rolls={"fee": 2})
    dogs.do(doc.pay_doc, fighter_id=dreg.id, rolls={"treatment": 6})
    fight(campaign, dogs.user, *again)
    assert dogs.state.fighter(dreg.id).fit
