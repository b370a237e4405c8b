from dataclasses import replace

import pytest

from armoury.schema.equipment import Item, Profile
from gangs import cards
from gangs.rules import check
from gangs.rules.state import Gear, Scar
from tests.gangs.rules.states import codes, fighter, gang, gear, learned, lowered, raised

GANG = gang()


def card(kind, *items, of=GANG, **fields):
    return cards.card(of, fighter(of, kind, *items, **fields))


def written(stats):
    return " ".join(stat.value for stat in stats)


def names(terms):
    return [term.name for term in terms]


def test_a_card_holds_the_whole_fighter():
    made = card(
        "leader",
        gear("power-hammer", value=45),
        gear("respirator", value=15),
        advances=learned("true-grit", origin="starting") + raised("WS"),
        scars=(Scar("eye-injury", "Eye Injury", ("BS",)),),
    )
    assert (made.type, made.cost, made.save) == ("Leader", 205, "6+")
    assert written(made.stats) == '4" 2+ 4+ 4 4 2 3+ 3 5+ 4+ 8+ 7+'
    assert (made.advancement_count, made.advancements) == (2, ("+1 Weapon Skill",))
    terms = (*made.skills, *made.wargear, *made.injuries, *made.weapons[0].lines[0].traits)
    assert names(terms) == [
        *("True Grit", "Furnace plates", "Respirator", "Eye Injury", "Melee", "Power")
    ]
    assert all(term.text and term.kind for term in terms)


def test_a_changed_characteristic_is_marked_and_shows_its_working():
    made = card("ganger", advances=raised("WS", "S"), scars=lowered("S", "T"))
    marks = {stat.key: stat.mark for stat in made.stats if stat.mark}
    assert marks == {"WS": "up", "S": "level", "T": "down"}
    assert made.stats[1].working == "Hired at 4+. 1 better: advancement. Now 3+."


def test_a_missing_value_is_a_dash_under_its_own_heading():
    [line] = card("leader", "power-sword").weapons[0].lines
    assert line.values == ("-", "E", "-", "-", "S+1", "-2", "1", "-")


def test_ammunition_is_a_line_and_an_attachment_is_named():
    [gun] = card("leader", gear("stub-gun", "stub-gun-dumdum-rounds", "las-projector")).weapons
    assert names(gun.lines) == ["Stub gun", "Dumdum rounds"]
    assert names(gun.fittings) == ["Las-projector"]
    assert gun.lines[0].changed == (False, False, True, False, False, False, False, False)


def test_a_weapon_with_no_profile_still_shows_its_fittings():
    relic = Item(key="relic", name="Relic gun", kind="weapon")
    made = card("juve", Gear(relic, custom=True, fittings=(gear("mono-sight"),)))
    assert names(made.wargear) == ["Relic gun (Mono-sight)"]


def test_an_unknown_trait_says_so():
    line = Profile(name="Relic gun", values={}, traits=("Haunted",))
    relic = Gear(Item(key="relic", name="Relic gun", kind="weapon", profiles=(line,)), custom=True)
    [trait] = card("juve", relic).weapons[0].lines[0].traits
    assert (trait.name, trait.text) == ("Haunted", "Gang War does not define “Haunted”.")


def test_issued_armour_gives_way_to_a_bought_suit():
    made = card("ganger", "mesh-armour")
    assert (names(made.wargear), made.save) == (["Mesh armour"], "5+")


def test_a_spawn_and_a_familiar_have_their_own_profiles():
    cult = gang(house="chaos-cult")
    assert written(card("chaos-spawn", of=cult).stats) == 'D6" 4+ - 4 5 2 4+ 2 - - - -'
    [familiar] = card("cult-witch", "chaos-familiar", of=cult).companions
    assert written(familiar.stats) == '5" 4+ - 2 2 1 2+ 1 7+ 7+ 6+ 7+'


@pytest.mark.parametrize(
    ("house", "kind", "rank", "shown"),
    [
        ("goliath", "ganger", "specialist", "Specialist"),
        ("goliath", "champion", "leader", "Leader"),
        ("genestealer-cult", "aberrant", "specialist", "Aberrant Specialist"),
    ],
)
def test_a_promotion_shows_in_the_type(house, kind, rank, shown):
    assert card(kind, of=gang(house=house), rank=rank).type == shown


@pytest.mark.parametrize(
    ("fields", "status", "flags"),
    [
        ({}, "active", ()),
        ({"recovery": "next-battle"}, "recovery", ("In recovery",)),
        ({"critical": True}, "recovery", ("Critical: needs the Doc",)),
        ({"status": "captured", "captor": "Rats"}, "captured", ("Captured by Rats",)),
        ({"status": "dead"}, "dead", ("Dead",)),
        ({"status": "sold"}, "sold", ("Sold to the Guilders",)),
    ],
)
def test_a_card_says_why_a_fighter_cannot_fight(fields, status, flags):
    made = card("ganger", **fields)
    assert (made.status, made.flags) == (status, flags)


@pytest.mark.parametrize(
    ("kind", "fields", "badge"),
    [
        ("ganger", {"xp": 5}, ""),
        ("ganger", {"xp": 6}, "Owes a roll"),
        ("ganger", {"ganger_roll": 7}, "Choose advancement"),
        ("ganger", {"ganger_roll": 7, "status": "dead"}, ""),
        ("champion", {"xp": 4}, ""),
        ("champion", {"xp": 5}, "Can advance"),
    ],
)
def test_the_badge_says_what_to_do_next(kind, fields, badge):
    assert card(kind, **fields).badge == badge


def test_a_card_shows_only_its_own_fighters_problems():
    leader, ganger = fighter(GANG, "leader", id="a"), fighter(GANG, "ganger", id="b")
    state = replace(GANG, fighters=(leader, ganger), credits=-5)
    shown = [cards.card(state, who, check.problems(state)).problems for who in state.fighters]
    assert [codes(problems) for problems in shown] == [["starting-skill"], []]
