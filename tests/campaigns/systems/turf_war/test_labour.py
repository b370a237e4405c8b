import pytest
from django.core.exceptions import PermissionDenied

from armoury.dice import BadRoll
from campaigns.systems.turf_war.labour import collect, gamble, leave_idle, recruit, work
from gangs.rules.problems import Impossible, Refused
from tests.campaigns.cast import fight, start_cycle
from tests.campaigns.turf import grant, holder_of, take_back
from tests.cast import call

PAID = 480  # The Slag Dogs' credits once cycle 2 has started.


@pytest.fixture
def due(campaign, arbiter, dogs):
    def hold(key):
        territory_id = grant(campaign, dogs, key)
        start_cycle(campaign, arbiter, 2)
        return territory_id

    return hold


def send(player, territory_id, *names, **rolls):
    ids = [name and player.fighter(name).id for name in names]
    return player.do(work, territory_id=territory_id, worker_ids=ids, rolls=rolls)


def test_the_chem_pit_pays_both_dice_once_a_cycle(dogs, due):
    pit = due("chem-pit")
    send(dogs, pit, "Tusk", shift_1_1=1, shift_1_2=6)
    assert dogs.gang.credits == PAID + 70
    with pytest.raises(Impossible, match="until the next income"):
        send(dogs, pit, "Gorm")


def test_a_double_in_the_chem_pit_costs_a_lasting_injury(dogs, due):
    pit = due("chem-pit")
    event = send(dogs, pit, "Tusk", shift_1_1=6, shift_1_2=6, injury_1=54)
    assert (dogs.gang.credits, dogs.stat("Tusk", "M")) == (PAID, '3"')
    take_back(dogs.user, event)
    assert dogs.stat("Tusk", "M") == '4"'
    send(dogs, pit, "Dreg", shift_1_1=2, shift_1_2=2, injury_1=66)
    assert (dogs.fighter("Dreg").status, dogs.state.stash_value) == ("dead", 20)


def test_in_the_mine_a_one_hurts_a_ganger_but_not_a_captive(campaign, dogs, violets, due):
    fight(campaign, dogs, violets, captive="Quill Wren")
    mine, captive = due("mine-workings"), dogs.roster.captives[0]
    before = dogs.gang.credits
    ids = [dogs.fighter("Tusk").id, captive.id, dogs.fighter("Gorm").id]
    rolls = {"shift_1_1": 1, "shift_2_1": 1, "shift_3_1": 4}
    dogs.do(work, territory_id=mine, worker_ids=ids, rolls=rolls)
    assert dogs.gang.credits == before + 40
    assert [dogs.fighter(name).recovery for name in ("Tusk", "Gorm")] == ["next-battle", ""]
    assert violets.fighter(captive.name).recovery == ""


def test_an_empty_place_leaves_each_worker_their_own_die(dogs, due):
    send(dogs, due("mine-workings"), "Tusk", "", "Gorm", shift_1_1=2, shift_2_1=6, shift_3_1=3)
    assert dogs.gang.credits == PAID + 50


@pytest.mark.parametrize(("shows", "credits", "recovery"), [(1, 0, "lingering"), (2, 40, "")])
def test_the_spore_cave(dogs, due, shows, credits, recovery):
    send(dogs, due("spore-cave"), "Tusk", shift_1_1=shows)
    assert (dogs.gang.credits, dogs.fighter("Tusk").recovery) == (PAID + credits, recovery)


@pytest.mark.parametrize(
    ("names", "error", "cause"),
    [
        ((), Impossible, "Choose who"),
        (("Tusk", "Tusk"), Impossible, "two shifts"),
        (("Tusk", "Gorm", "Pup", "Hask"), Impossible, "room for 3 workers"),
        (("Dreg",), Impossible, "Dreg is not fit"),
        (("Brakk",), Refused, "work for a Ganger"),
        (("Tusk",), BadRoll, "D6 cannot show 7"),
    ],
)
def test_a_bad_shift_is_refused_and_the_mine_still_waits(dogs, due, names, error, cause):
    mine = due("mine-workings")
    dogs.arrange("Dreg", recovery="next-battle")
    with pytest.raises(error, match=cause):
        send(dogs, mine, *names, shift_1_1=7)
    take_back(dogs.user, dogs.do(leave_idle, territory_id=mine))


@pytest.mark.parametrize(
    ("dice", "credits", "kept"), [((4, 5, 6, 1), 50, True), ((5, 5, 6, 3, 4), 70, False)]
)
def test_three_dropped_dice_lose_the_gambling_den(dogs, due, dice, credits, kept):
    den = due("gambling-den")
    rolls = {f"stake_{n}": shows for n, shows in enumerate(dice, start=1)}
    event = dogs.do(gamble, territory_id=den, stake=len(dice), rolls=rolls)
    assert (dogs.gang.credits, holder_of(den) == dogs.id) == (PAID + credits, kept)
    take_back(dogs.user, event)
    assert (dogs.gang.credits, holder_of(den)) == (PAID, dogs.id)
    with pytest.raises(Impossible, match="from 1 to 5 dice"):
        dogs.do(gamble, territory_id=den, stake=6)


def test_the_settlement_gives_a_juve_only_while_gangers_are_half_the_gang(dogs, due):
    settlement = due("settlement")
    with pytest.raises(Refused, match="at least half"):
        dogs.do(recruit, territory_id=settlement)
    dogs.hire("ganger", "Slab")
    event = dogs.do(recruit, territory_id=settlement, name="Runt")
    assert (dogs.gang.credits, dogs.gang.rating) == (PAID - 60, 530 + 60 + 25)
    take_back(dogs.user, event)
    dogs.do(collect, territory_id=settlement)
    assert dogs.gang.credits == PAID - 60 + 10


def test_only_its_holder_works_a_territory(dogs, violets, due):
    settlement = due("settlement")
    with pytest.raises(Impossible, match="does not hold"):
        violets.do(collect, territory_id=settlement)
    with pytest.raises(PermissionDenied):
        collect(call=call(violets.user), gang_id=dogs.id, territory_id=settlement)
