import pytest

from gangs.actions import buying, effects
from gangs.ledger.write import edit
from gangs.models import Fighter
from gangs.rules import injury
from tests.cast import call


def injure(player, name, *rolls, gear_recovered=False):
    with edit(call(player.user), "injury", player.id) as (w, roster):
        row = roster.get(Fighter, player.fighter(name).id)
        for shows in rolls:
            gang = roster.state()
            result = injury.result_for(gang.tables, shows)
            harm = injury.suffer(gang.ruleset, gang.fighter(row.id), result, 2 if result.xp else 0)
            effects.harm(w, roster, row, harm, gear_recovered=gear_recovered)
        w.record(f"{name} was hurt.")


@pytest.mark.parametrize(
    ("rolls", "flags", "xp", "injuries"),
    [
        ([11], ["In recovery"], 2, []),
        ([12], [], 0, []),
        ([31, 12], ["In recovery"], 0, []),
        ([52], ["In recovery"], 0, ["Eye Injury"]),
        ([61], ["Critical: needs the Doc"], 0, ["Critical Injury"]),
        ([61, 66], ["Dead"], 0, ["Critical Injury", "Memorable Death"]),
        ([66, 31], ["Dead"], 0, ["Memorable Death"]),
    ],
)
def test_injuries_reach_the_card(dogs, rolls, flags, xp, injuries):
    injure(dogs, "Dreg", *rolls)
    card = dogs.card("Dreg")
    assert (list(card.flags), card.xp, [i.name for i in card.injuries]) == (flags, xp, injuries)


def test_repeated_injuries_stop_at_the_floor_and_leave_the_value_alone(dogs):
    injure(dogs, "Dreg", 52, 52, 52)
    assert (dogs.stat("Dreg", "BS"), len(dogs.card("Dreg").injuries)) == ("6+", 3)
    assert dogs.gang.rating == 530


@pytest.mark.parametrize(("recovered", "stash"), [(True, 45), (False, 0)])
def test_a_death_takes_the_whole_cost_and_may_leave_all_but_the_armour(dogs, recovered, stash):
    for item in ("telescopic-sight", "mesh-armour"):
        dogs.do(buying.buy, fighter_id=dogs.fighter("Dreg").id, item=item)
    injure(dogs, "Dreg", 66, gear_recovered=recovered)
    assert (dogs.gang.rating, dogs.gang.wealth) == (450, 450 + 430 + stash)
