"""What the house rules' traits do to a roster, on a player's own weapons."""

from dataclasses import replace

import pytest

from armoury.schema.equipment import Fitting, Item, Profile
from gangs.rules import armour, loadout, weapons
from gangs.rules.state import Gear
from tests.gangs.rules.states import codes, fighter, gang, gear

GANG = gang(ruleset="gang-war-house-rules")
HOUSE = GANG.ruleset


def weapon(*traits, name="Own", **fields):
    profile = Profile(name=name, values={"ammo": "4+"}, traits=traits)
    fields = {"kind": "weapon", "slots": 1, "profiles": (profile,)} | fields
    return Gear(Item(key=name, name=name, **fields), custom=True, id=name)


def slugs(host="shotgun", *traits, **fitting):
    fits = Fitting(weapons=(host,), **fitting)
    return weapon("Replacement", *traits, name="Slugs", kind="ammo", slots=0, fitting=fits)


def loaded(key, *ammunition):
    return replace(gear(key), fittings=ammunition)


@pytest.mark.parametrize(
    ("traits", "slots"),
    [((), 1), (("unwieldy",), 2), (("Attachment",), 0), (("Unwieldy", "Attachment"), 0)],
)
def test_a_trait_sets_the_slots(traits, slots):
    assert loadout.slots_used(HOUSE, fighter(GANG, "leader", weapon(*traits))) == slots


def test_unwieldy_takes_one_slot_without_the_house_rules():
    plain = gang()
    assert loadout.slots_used(plain.ruleset, fighter(plain, "leader", weapon("Unwieldy"))) == 1


def test_an_unwieldy_weapon_needs_two_free_slots_and_an_attachment_none():
    two, three = (fighter(GANG, "leader", *["axe"] * count) for count in (2, 3))
    assert [p.brief for p in loadout.refusals(GANG, two, weapon("Unwieldy"))] == ["Needs 2 slots"]
    assert loadout.refusals(GANG, three, weapon("Attachment")) == []


@pytest.mark.parametrize(
    ("worn", "shields", "save"),
    [((), 1, "6+"), (("mesh-armour",), 1, "4+"), (("mesh-armour",), 2, "4+"), ((), 0, "-")],
)
def test_a_shield_improves_the_save_once(worn, shields, save):
    carried = (*map(gear, worn), *[weapon("Shield")] * shields)
    assert armour.save(HOUSE, replace(fighter(GANG, "ganger"), gear=carried)).written == save


@pytest.mark.parametrize(
    ("host", "named", "left"),
    [
        ("shotgun", (), ["Slugs"]),
        ("polearm-autogun", (), ["Polearm", "Slugs"]),
        ("bolter-melta-combi-weapon", ("Boltgun",), ["Meltagun", "Slugs"]),
    ],
)
def test_replacement_ammunition_takes_the_place_of_the_profile(host, named, left):
    found = weapons.profiles(HOUSE, loaded(host, slugs(host, profiles=named)))
    assert [fitted.profile.name for fitted in found] == left


def test_replacement_ammunition_bars_any_other_in_either_order():
    acid, barred = gear("shotgun-acid-rounds"), ["equipment-not-allowed"]
    assert codes(loadout.refusals(GANG, None, acid, loaded("shotgun", slugs()))) == barred
    assert codes(loadout.refusals(GANG, None, slugs(), loaded("shotgun", acid))) == barred


def test_other_fittings_still_go_together():
    acid, inferno = gear("shotgun-acid-rounds"), gear("shotgun-inferno-shells")
    assert loadout.refusals(GANG, None, inferno, loaded("shotgun", acid)) == []
    assert loadout.refusals(GANG, None, gear("gunshroud"), loaded("shotgun", slugs())) == []
