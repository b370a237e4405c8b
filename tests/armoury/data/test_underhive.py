"""Expected values are read from the 2017 rulebook."""

import pytest

from armoury.schema.entries import row_for
from armoury.store import shipped

RULES = shipped.load("underhive")
TABLES = RULES.campaign


def test_founding():
    limits = RULES.composition
    assert (RULES.budget, RULES.unspent, RULES.trading_post) == (1500, "lost", {})
    assert (limits.leaders, limits.max_champions, limits.min_gangers) == (1, 2, 3)


@pytest.mark.parametrize(
    ("house", "key", "line"),
    [
        ("goliath", "leader", '4" 3+ 3+ 4 4 2 3+ 3 5+ 4+ 8+ 7+'),
        ("goliath", "champion", '4" 3+ 4+ 4 4 2 4+ 2 6+ 5+ 8+ 8+'),
        ("goliath", "ganger", '4" 4+ 4+ 4 4 1 4+ 1 8+ 5+ 9+ 8+'),
        ("escher", "leader", '5" 3+ 3+ 3 3 2 2+ 3 5+ 6+ 6+ 7+'),
        ("escher", "champion", '5" 3+ 3+ 3 3 2 2+ 2 6+ 7+ 6+ 6+'),
        ("escher", "ganger", '5" 4+ 4+ 3 3 1 3+ 1 7+ 8+ 7+ 7+'),
    ],
)
def test_fighter_profiles(house, key, line):
    profile = RULES.house[house].fighter_type(key).profile
    assert " ".join(c.write(profile[c.key]) for c in RULES.characteristics) == line


def test_goliath_costs_and_status_weapons():
    goliath = RULES.house["goliath"]
    assert [kind.cost for kind in goliath.fighter_types] == [145, 110, 60]
    assert {k: (goliath.prices[k], RULES.item[k].slots) for k in goliath.status_weapons} == {
        "krumper-rivet-cannon": (110, 2),
        "plasma-stub-combi-pistol": (35, 1),
        "power-hammer": (25, 1),
        "renderizer-serrated-axe": (35, 2),
    }


def test_the_escher_list():
    assert RULES.house["escher"].prices == {
        "autogun": 15,
        "autopistol": 10,
        "lasgun": 10,
        "laspistol": 5,
        "power-sword": 25,
        "shotgun": 20,
        "stiletto-knife": 15,
        "nightshade-chem-thrower": 125,
        "bolter-needler-combi-weapon": 35,
        "plasma-pistol": 35,
        "shock-whip": 20,
        "chem-synth": 10,
        "choke-gas-grenade": 35,
        "frag-grenade": 15,
        "krak-grenade": 25,
        "respirator": 15,
    }


WEAPONS = {
    "autogun": ['9" 24" +1 - 3 - 1 4+ Rapid Fire (1)'],
    "autopistol": ['4" 12" +1 - 3 - 1 3+ Pistol, Rapid Fire (1)'],
    "bolter-needler-combi-weapon": [
        '12" 24" +1 - 4 -1 2 6+ Combi, Rapid Fire (1)',
        '9" 18" +1 - 4 -1 - 6+ Combi, Scarce, Toxin',
    ],
    "brute-cleaver": ["- E - +1 S -1 1 - Disarm, Melee"],
    "choke-gas-grenade": ['- Sx3 - - - - - 5+ Blast (3"), Gas, Grenade'],
    "combat-shotgun": [
        '4" 12" +1 - 4 - 2 4+ Knockback, Rapid Fire (1)',
        "- T - - 2 - 1 4+ Scattershot, Template",
    ],
    "fighting-knife": ["- E - - S -1 1 - Backstab, Melee"],
    "frag-grenade": ['- Sx3 - - 3 - 1 4+ Blast (3"), Grenade, Knockback'],
    "grenade-launcher": ['6" 24" -1 - 3 - 1 6+ Blast (3"), Knockback', '6" 24" -1 - 6 -2 2 6+'],
    "krak-grenade": ["- Sx3 - -1 6 -2 2 4+ Demolitions, Grenade"],
    "krumper-rivet-cannon": [
        '3" 9" +2 - 4 -1 2 3+ Rapid Fire (1), Unwieldy',
        '3" 9" +2 - 6 -2 2 3+ Blaze, Unwieldy',
    ],
    "lasgun": ['16" 24" +1 - 3 - 1 2+ Plentiful'],
    "laspistol": ['8" 12" +2 - 3 - 1 2+ Pistol, Plentiful'],
    "nightshade-chem-thrower": ["- T - - - - - 5+ Gas, Template"],
    "plasma-pistol": [
        '6" 12" +2 - 5 -1 2 5+ Pistol, Scarce',
        '6" 12" +1 - 7 -2 3 5+ Pistol, Scarce, Unstable',
    ],
    "plasma-stub-combi-pistol": [
        '6" 12" +2 - 3 - 1 4+ Combi, Pistol',
        '6" 12" +2 - 5 -1 2 5+ Combi, Pistol, Scarce',
    ],
    "power-hammer": ["- E - - S+1 -1 2 - Melee, Power"],
    "power-sword": ["- E - - S+1 -2 1 - Melee, Parry, Power"],
    "renderizer-serrated-axe": ["- E - - S+2 -1 2 - Melee, Pulverize, Unwieldy"],
    "shock-whip": ['E 3" - - 4 - 1 - Shock, Versatile'],
    "shotgun": ['8" 16" +1 - 4 - 2 4+ Knockback', '4" 8" +2 - 2 - 1 4+ Scattershot'],
    "spud-jacker": ["- E - - S+1 - 1 - Knockback, Melee"],
    "stiletto-knife": ["- E - +1 S - 1 - Melee, Toxin"],
    "stub-cannon": ['9" 18" - - 5 - 1 3+ Knockback'],
    "stub-gun": ['6" 12" +2 - 3 - 1 4+ Pistol, Plentiful'],
}


def test_every_weapon_profile():
    def line(profile):
        values = " ".join(profile.values.get(column.key, "-") for column in RULES.columns)
        return f"{values} {', '.join(profile.traits)}".strip()

    armed = (item for item in RULES.items if item.profiles)
    assert {item.key: [line(p) for p in item.profiles] for item in armed} == WEAPONS


def test_armour():
    flak, plates = RULES.item["flak-armour"].armour, RULES.item["furnace-plates"].armour
    assert (flak.save, flak.against_blast, flak.front) == (6, 5, None)
    assert (plates.save, plates.against_blast, plates.front) == (6, None, 5)


def test_the_24_traits():
    assert " ".join(sorted(RULES.trait)) == (
        "backstab blast blaze combi demolitions disarm gas grenade knockback melee parry pistol "
        "plentiful power pulverize rapid-fire scarce scattershot shock template toxin unstable "
        "unwieldy versatile"
    )


def test_the_skill_table():
    assert {s.key: " ".join(s.skills) for s in RULES.skill_sets} == {
        "agility": "catfall clamber dodge mighty-leap spring-up sprint",
        "brawn": "bull-charge bulging-biceps crushing-blow headbutt hurl iron-jaw",
        "combat": "combat-master counter-attack disarm parry step-aside rain-of-blows",
        "cunning": "backstab escape-artist evade infiltrate lie-low overwatch",
        "ferocity": "berserker impetuous fearsome nerves-of-steel true-grit unstoppable",
        "leadership": "commanding-presence inspirational iron-will mentor overseer regroup",
        "shooting": "fast-shot gunfighter hip-shooting marksman precision-shot trick-shot",
        "savant": "ballistics-expert connected fixer medicae munitioneer savvy-trader",
    }


@pytest.mark.parametrize(
    ("keys", "limits"),
    [
        (["WS", "BS", "I"], ("lower", 2, None, 6)),
        (["Ld", "Cl", "Wil", "Int"], ("lower", 3, None, 12)),
        (["M", "S", "T"], ("higher", None, 2, 1)),
        (["W", "A"], ("higher", None, 1, None)),
    ],
)
def test_caps_and_floors(keys, limits):
    found = (RULES.characteristic[key] for key in keys)
    assert {(c.better, c.cap, c.cap_steps, c.floor) for c in found} == {limits}


def test_the_advancement_table():
    rows = [(r.xp, "/".join(r.characteristics) or r.sets, r.value) for r in TABLES.improvements]
    assert rows == [
        (3, "Wil/Int", 5),
        (4, "Ld/Cl", 10),
        (5, "I", 10),
        (5, "M", 10),
        (6, "WS/BS", 20),
        (6, "primary", 20),
        (8, "S/T", 30),
        (9, "primary", 20),
        (9, "secondary", 35),
        (12, "W/A", 45),
        (12, "primary", 40),  # The value is the 2018 rulebook's.
        (15, "any", 50),
    ]
    assert [row.key for row in TABLES.improvements if row.chosen] == ["chosen-primary"]


def test_the_gangers_table():
    assert [
        (r.rolls, "/".join(r.characteristics) or r.promotes_to, r.value, r.corrected_value)
        for r in TABLES.ganger_table.results
    ] == [
        ("2", "specialist", 0, None),
        ("3-4", "WS/BS", 5, 20),
        ("5-6", "S/T", 30, None),
        ("7", "M/I", 10, None),
        ("8-9", "Wil/Int", 20, 5),
        ("10-11", "Ld/Cl", 10, None),
        ("12", "specialist", 0, None),
    ]


def test_the_injury_table():
    assert [(r.rolls, r.name, r.outcome, *r.lowers) for r in TABLES.injuries] == [
        ("11", "Lesson Learned", "recovery"),
        ("12-26", "Out Cold", "none"),
        ("31-45", "Grievous Injury", "recovery"),
        ("46", "Humiliated", "recovery", "Ld", "Cl"),
        ("51", "Head Injury", "recovery", "Wil", "Int"),
        ("52", "Eye Injury", "recovery", "BS"),
        ("53", "Hand Injury", "recovery", "WS"),
        ("54", "Hobbled", "recovery", "M"),
        ("55", "Spinal Injury", "recovery", "S"),
        ("56", "Enfeebled", "recovery", "T"),
        ("61-65", "Critical Injury", "critical"),
        ("66", "Memorable Death", "death"),
    ]
    assert row_for(TABLES.injuries, 11).xp == "D3"
    assert row_for(TABLES.injuries, 66).attacker_xp == 1


def test_the_campaigns_numbers():
    assert (TABLES.succumbs_on, TABLES.capture.dice, TABLES.capture.needs) == (2, "2D6", 13)
    assert (TABLES.income_per_turf, TABLES.xp_per_advancement, TABLES.ganger_table.xp) == (10, 2, 6)
