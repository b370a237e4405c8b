import pytest

from armoury.common import names
from armoury.schema.entries import Entry
from armoury.store import shipped

GANG_WAR = shipped.load("gang-war")


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("  STUB   gun ", "stub-gun"),
        ("stubguns", "stub-gun"),
        ("Spud jacker", "spud-jacker"),
        ("“Renderizer” Serrated Axe", "renderizer-serrated-axe"),
        ("Renderiser", "renderizer-serrated-axe"),
        ("'Krumper' rivet cannon*", "krumper-rivet-cannon"),
        ("Emperor’s Wrath rounds", "emperors-wrath-rounds"),
        ("Frag Grenades", "frag-grenade"),
        ("Grenades Launcher", "grenade-launcher"),
        ("Fighting knives", "fighting-knife"),
        ("Chainglaives", "chainglaive"),
        ("Axes", "axe"),
        ("Ammo caches", "ammo-cache"),
        ("Stimm-slug stashes", "stimm-slug-stash"),
        ("Furnace plate", "furnace-plates"),
        ("Mesh Armor", "mesh-armour"),
        ("Opulent jewelry", "opulent-jewellery"),
        ("Needler/bolter combi-weapon", "bolter-needler-combi-weapon"),
        ("Needle/Bolter Combi-Weapon", "bolter-needler-combi-weapon"),
        ("Chem-thrower", "nightshade-chem-thrower"),
        ("Shotgun - Solid/Scatter", "shotgun"),
        ("Grenade Launcher w/Frag+Krak", "grenade-launcher"),
    ],
)
def test_an_item_is_found_however_it_is_written(typed, key):
    assert names.find(GANG_WAR.items, typed).key == key


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Building Biceps", "Bulging Biceps"),
        ("Nerve of Steel", "Nerves of Steel"),
        ("Medicate", "Medicae"),
    ],
)
def test_the_rulebooks_misprints_are_understood(typed, name):
    assert names.find(GANG_WAR.skills, typed).name == name


@pytest.mark.parametrize(
    ("typed", "key"), [("ws", "WS"), ("w", "W"), ("s", "S"), ("Will", "Wil"), ("wound", "W")]
)
def test_short_keys_are_not_taken_for_plurals(typed, key):
    assert names.find(GANG_WAR.characteristics, typed).key == key


def test_an_injury_is_found_in_the_plural():
    assert names.find(GANG_WAR.campaign.injuries, "eye injuries").key == "eye-injury"


@pytest.mark.parametrize("typed", ["", " - ", "Stub", "Savage Bite"])
def test_anything_else_is_not_found(typed):
    assert names.find(GANG_WAR.items, typed) is None


def test_a_name_beats_another_entrys_alias():
    entries = [Entry(key="a", name="Staff", aliases=("Icon",)), Entry(key="b", name="Icon")]
    assert names.find(iter(entries), "icon").key == "b"


def test_other_alphabets_keep_their_letters():
    assert names.normalise("НОЖ") == names.normalise("нож") != names.normalise("меч")
    assert names.normalise("Épée") == names.normalise("epee")


@pytest.mark.parametrize(
    ("typed", "name"),
    [("Lasgn", "Lasgun"), ("powr hamer", "Power hammer"), ("harpoon", "Harpoon launcher")],
)
def test_a_near_miss_gets_a_suggestion(typed, name):
    assert names.suggest(GANG_WAR.items, typed) == name


@pytest.mark.parametrize("typed", ["", "Cyber-mastiff"])
def test_a_far_miss_gets_none(typed):
    assert names.suggest(GANG_WAR.items, typed) is None
