import pytest

from gangs.rules import loadout
from gangs.rules.problems import Impossible
from tests.gangs.rules.states import RULES, codes, fighter, gang, gear, learned, raised

GANG = gang()
CULT = gang(house="genestealer-cult")
BARRED, FULL = ["equipment-not-allowed"], ["weapon-slots"]


def verdict(of, who, item):
    """The refusal before taking an item, which must match the check once it is carried."""
    refused = codes(loadout.refusals(of, who, item))
    carried = (*(g for g in who.gear if not g.issued), item)
    holding = fighter(of, who.type.key, *carried, rank=who.rank.key, advances=who.advances)
    assert codes(loadout.problems(of, holding)) == refused
    return refused


@pytest.mark.parametrize(
    ("carried", "item", "refused"),
    [
        (["stub-gun"] * 2, "axe", []),
        (["stub-gun"] * 3, "axe", FULL),
        (["stub-gun"], "renderizer-serrated-axe", []),
        (["stub-gun"] * 2, "renderizer-serrated-axe", FULL),
        (["krumper-rivet-cannon", "stub-gun"], "axe", FULL),
        (["stub-gun"] * 3, "frag-grenade", []),
        (["stub-gun"] * 3, "mesh-armour", []),
        (["stub-gun"] * 3, "respirator", []),
        (["stub-gun"] * 3 + ["digi-laser"] * 9, "digi-laser", []),
        (["digi-laser"] * 10, "digi-laser", BARRED),
        (["mesh-armour"], "flak-armour", BARRED),
        (["mesh-armour", "refractor-field"], "armoured-undersuit", []),
        (["armoured-bodyglove"], "armoured-undersuit", BARRED),
        (["refractor-field"], "conversion-field", BARRED),
        ([], "furnace-plates", BARRED),
        ([], "ammo-cache", BARRED),
    ],
)
def test_what_fits_beside_what_is_already_carried(carried, item, refused):
    assert verdict(GANG, fighter(GANG, "leader", *carried), gear(item)) == refused


@pytest.mark.parametrize(
    ("house", "kind", "rank", "item", "refused"),
    [
        ("goliath", "champion", "", "heavy-stubber", []),
        ("goliath", "ganger", "", "flamer", []),
        ("goliath", "ganger", "", "heavy-stubber", BARRED),
        ("goliath", "ganger", "specialist", "heavy-stubber", BARRED),
        ("goliath", "ganger", "champion", "heavy-stubber", []),
        ("goliath", "juve", "", "stub-gun", []),
        ("goliath", "juve", "", "lasgun", BARRED),
        ("goliath", "juve", "champion", "lasgun", []),
        ("goliath", "champion", "", "exotic-furs", []),
        ("goliath", "ganger", "specialist", "exotic-furs", BARRED),
        ("cawdor", "leader", "", "cult-icon-cawdor", []),
        ("cawdor", "ganger", "", "cult-icon-cawdor", BARRED),
        ("chaos-cult", "cult-witch", "", "autogun", BARRED),
        ("chaos-cult", "cult-demagogue", "", "heavy-stubber", BARRED),
        ("chaos-cult", "cult-disciple", "leader", "heavy-stubber", []),
        ("chaos-cult", "chaos-spawn", "", "respirator", BARRED),
        ("genestealer-cult", "aberrant", "", "autopistol", BARRED),
        ("genestealer-cult", "aberrant", "", "extra-arm", BARRED),
        ("genestealer-cult", "neophyte-hybrid", "", "extra-arm", []),
    ],
)
def test_who_may_carry_what(house, kind, rank, item, refused):
    of = gang(house=house)
    assert verdict(of, fighter(of, kind, rank=rank), gear(item)) == refused


@pytest.mark.parametrize(
    ("house", "item", "slots"),
    [
        ("goliath", "krumper-rivet-cannon", 2),
        ("goliath", "plasma-stub-combi-pistol", 1),
        ("goliath", "power-hammer", 1),
        ("goliath", "renderizer-serrated-axe", 2),
        ("escher", "nightshade-chem-thrower", 2),
        ("escher", "bolter-needler-combi-weapon", 1),
        ("escher", "plasma-pistol", 1),
        ("escher", "shock-whip", 1),
    ],
)
def test_underhive_status_weapons_are_for_leaders_and_champions(house, item, slots):
    of = gang(house=house, ruleset="underhive")
    weapon = gear(item, rules=of.ruleset)
    verdicts = [verdict(of, fighter(of, kind), weapon) for kind in ("leader", "champion", "ganger")]
    assert verdicts == [[], [], BARRED]
    assert loadout.slots_used(of.ruleset, fighter(of, "leader", weapon)) == slots


@pytest.mark.parametrize(
    ("value", "advances", "refused"),
    [
        (20, (), []),
        (25, (), BARRED),
        (25, learned("hurl", origin="granted"), BARRED),
        (25, raised("Wil"), []),
    ],
)
def test_a_juves_price_limit_lasts_until_a_first_advancement(value, advances, refused):
    juve = fighter(GANG, "juve", advances=advances)
    assert verdict(GANG, juve, gear("chainsword", value=value)) == refused


def test_a_refusal_reads_as_english():
    [problem] = loadout.refusals(CULT, fighter(CULT, "aberrant"), gear("extra-arm"))
    assert problem.message == "Vex may not take Extra arm: it is not for an Aberrant."
    assert problem.brief == "Not for an Aberrant"


def test_an_extra_arm_holds_a_fourth_weapon():
    armed = fighter(CULT, "neophyte-hybrid", *["autopistol"] * 4, "extra-arm")
    assert loadout.slots(armed) == loadout.slots(fighter(CULT, "genestealer-cult-alpha")) == 4
    assert loadout.problems(CULT, armed) == []
    assert codes(loadout.refusals(CULT, armed, gear("autopistol"))) == FULL
    assert codes(loadout.removal_refusals(RULES, armed, gear("extra-arm"))) == FULL


def test_the_stash_takes_anything_but_a_limb():
    assert loadout.refusals(CULT, None, gear("ammo-cache")) == []
    assert codes(loadout.refusals(CULT, None, gear("extra-arm"))) == BARRED


@pytest.mark.parametrize(
    ("weapon", "fitted", "item", "refused"),
    [
        ("shotgun", [], "shotgun-inferno-shells", []),
        ("combat-shotgun", [], "shotgun-inferno-shells", BARRED),
        ("shotgun", ["shotgun-inferno-shells"], "shotgun-inferno-shells", BARRED),
        ("lasgun", ["mono-sight"], "telescopic-sight", BARRED),
        ("lasgun", ["mono-sight"], "hotshot-las-pack", []),
        ("lasgun", [], "infra-sight", []),
        ("autogun", [], "infra-sight", BARRED),
        ("heavy-stubber", [], "suspensor", []),
        ("lasgun", [], "suspensor", BARRED),
    ],
)
def test_which_fittings_a_weapon_takes(weapon, fitted, item, refused):
    gun = gear(weapon, *fitted)
    assert codes(loadout.refusals(GANG, fighter(GANG, "leader", gun), gear(item), gun)) == refused
    whole = fighter(GANG, "leader", gear(weapon, *fitted, item))
    assert codes(loadout.problems(GANG, whole)) == refused


def test_a_weapons_fittings_must_suit_its_bearer_too():
    gilded = gear("lasgun", "gold-plated-gun")
    assert verdict(GANG, fighter(GANG, "ganger"), gilded) == BARRED
    assert verdict(GANG, fighter(GANG, "leader"), gilded) == []
    assert verdict(GANG, fighter(GANG, "leader", gilded), gilded) == BARRED


def test_a_fitting_goes_to_a_weapon_with_room_for_it():
    who = fighter(GANG, "leader", "axe", gear("lasgun", "mono-sight"), "shotgun", id="vex")
    state = gang(fighters=(who,))
    _, weapon = loadout.destination(state, RULES.item["telescopic-sight"], "vex", "")
    assert weapon.item.key == "shotgun"
    with pytest.raises(Impossible, match="Vex has no weapon that Suspensor fits"):
        loadout.destination(state, RULES.item["suspensor"], "vex", "")
