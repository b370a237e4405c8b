import pytest
from msgspec.json import decode, encode

from armoury import traits
from armoury.schema.entries import Perks
from armoury.store import shipped
from armoury.validation.ruleset import BadRuleset, build

HOUSE, GANG_WAR = shipped.load("gang-war-house-rules"), shipped.load("gang-war")
GLOSSARY = """
Accurate, Area, Attachment, Backstab, Bane, Blast, Blaze, Blinding, Combi, Deadly, Demolition,
Discharged, Drag, Enervating, Ensnare, Entangle, Exiguous, Fear, Gas, Grenade, Heavy-G, Impale,
Intimidating, Knockback, Knockout, Limited, Melee, Melta, Noisy, Parry, Penetrating, Phased, Pistol,
Plentiful, Potent, Power, Pulverize, Radiation, Rapid Fire, Recoverable, Rending, Replacement,
Rupture, Scarce, Scathing, Scattershot, Shield, Shock, Silent, Single Shot, Smoke, Template, Toxin,
Twin-linked, Unarmed, Unreliable, Unstable, Unwieldy, Versatile, Virulent, Vortex, Web
"""
VARIANTS = {"Knockback (Blast)", "Knockback (Melee)", "Rapid Fire (Selective)", 'Unstable (3")'}


def test_it_defines_all_62_traits_and_their_variants():
    own = shipped.read_folder(shipped.DATA / HOUSE.key)["traits"]
    names = {name.strip() for name in GLOSSARY.split(",")}
    assert len(names) == 62
    assert {trait["name"] for trait in own} == names | VARIANTS
    assert all(trait.get("replace", False) == (trait["key"] in GANG_WAR.trait) for trait in own)


def test_all_else_is_gang_wars():
    assert (HOUSE.houses, HOUSE.campaign) == (GANG_WAR.houses, GANG_WAR.campaign)
    assert HOUSE.trait["rad-phage"] == GANG_WAR.trait["rad-phage"]


def test_web_no_longer_helps_the_capture_roll():
    assert HOUSE.trait["web"].perks == Perks()


@pytest.mark.parametrize(
    ("written", "key", "says"),
    [
        ("Blast (3'')", "blast", 'a 3" Blast marker'),
        ("bane (Psyker)", "bane", "target: Psyker."),
        ("Drag(5)", "drag", "D3 plus 5"),
        ("Rapid Fire (2)", "rapid-fire", "up to 2."),
        ("RAPID FIRE (SELECTIVE)", "rapid-fire-selective", "Double action"),
        ("Knockback (Melee)", "knockback-melee", "shove"),
        ("Unstable (3”)", "unstable-3", "Blast marker on the firer"),
        ("Unstable", "unstable", "Out of Action"),
        ("Demolitions", "demolitions", "two dice to wound"),
    ],
)
def test_a_line_finds_its_own_meaning(written, key, says):
    use = traits.read(HOUSE, written)
    assert use.trait.key == key
    assert says in use.text


@pytest.mark.parametrize(
    ("takedown", "message"),
    [
        ({"injury": "stubbed-toe"}, "there is no injury “stubbed-toe”"),
        (
            {"dice": "D6", "results": [{"low": 1, "high": 5, "injury": "out-cold"}]},
            "no row covers a roll of 6",
        ),
    ],
)
def test_a_broken_takedown_is_refused(takedown, message):
    document = decode(encode(HOUSE))
    next(trait for trait in document["traits"] if trait["key"] == "deadly")["takedown"] = takedown
    with pytest.raises(BadRuleset, match=f"traits > deadly > takedown: {message}"):
        build(document)
