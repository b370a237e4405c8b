"""Expected values are read from the rulebook and the BSData community's files."""

import pytest

from armoury.schema.entries import Escape, Perks
from armoury.schema.equipment import Listing
from armoury.store import shipped

RULES = shipped.load("gang-war")
UNDERHIVE = shipped.load("underhive")


def test_founding():
    limits = RULES.composition
    assert (RULES.budget, RULES.unspent) == (1000, "banked")
    assert (limits.leaders, limits.max_champions) == (1, 2)
    assert limits.reputation_per_extra_champion == 10
    assert (limits.min_gangers, limits.gangers_match_others) == (0, True)


def test_fighter_costs():
    assert {house.name: [kind.cost for kind in house.fighter_types] for house in RULES.houses} == {
        "Goliath": [145, 110, 60, 25],
        "Escher": [120, 95, 50, 20],
        "Orlock": [120, 95, 55, 30],
        "Van Saar": [130, 110, 65, 35],
        "Cawdor": [105, 95, 45, 20],
        "Chaos Cult": [100, 60, 70, 35, 130],
        "Genestealer Cult": [120, 145, 85, 95, 45],
    }


def test_the_skirmish_games_lists_are_not_inherited():
    for house in RULES.houses:
        assert house.status_weapons == house.starting_skills == house.leader_skills == ()
    assert RULES.house["goliath"].prices["grenade-launcher"] == 55
    assert not {"dive", "rally"} & set(RULES.skill)


def test_what_differs_between_the_games():
    assert RULES.item["lasgun"].profiles[0].values["short"] == '18"'
    assert "Willpower" in RULES.skill["fearsome"].text
    assert "Cool" in UNDERHIVE.skill["fearsome"].text
    assert RULES.campaign == UNDERHIVE.campaign


def test_skirmish_fighters_borrow_their_skill_access():
    ganger = UNDERHIVE.house["goliath"].fighter_type("ganger")
    assert ganger.access == RULES.house["goliath"].fighter_type("ganger").access
    assert ganger.access.primary == ("brawn", "ferocity")


def test_the_trading_post():
    assert RULES.trading_post["lasgun"] == Listing(price=15)
    assert RULES.trading_post["mining-laser"] == Listing(
        price=125, rarity=9, rarity_for={"orlock": 8}
    )


def test_a_spawn_rolls_its_profile_and_defaults_to_the_middle_row():
    spawn = RULES.house["chaos-cult"].fighter_type("chaos-spawn")
    assert {row.rolls: list(row.profile.values()) for row in spawn.rolled_profile} == {
        "1": [5, 3, 4, 1, 5, 1],
        "2-5": [4, 4, 5, 2, 4, 2],
        "6": [3, 5, 6, 3, 3, 3],
    }
    assert spawn.profile == spawn.rolled_profile[1].profile
    assert (spawn.written, spawn.ratio, spawn.takes_equipment) == ({"M": 'D6"'}, "outside", False)


def test_an_extra_arm_gives_a_fourth_slot():
    cult, arm = RULES.house["genestealer-cult"], RULES.item["extra-arm"]
    alpha = cult.fighter_type("genestealer-cult-alpha")
    assert (cult.prices[arm.key], arm.grafted, arm.limit) == (45, True, 1)
    assert arm.key in alpha.free
    assert alpha.slots + arm.extra_slots == 4


def test_only_wyrds_have_wyrd_powers():
    powers = {skill_set.key for skill_set in RULES.skill_sets if skill_set.restricted}
    kinds = (kind for house in RULES.houses for kind in house.fighter_types)
    assert [kind.key for kind in kinds if powers & set(kind.access.primary)] == [
        "cult-witch",
        "genestealer-cult-adept",
    ]


@pytest.mark.parametrize(
    ("key", "changes"),
    [
        ("servo-harness-full", {"S": 2, "T": 1}),
        ("servo-harness-partial", {"S": 2, "T": 1, "M": -1, "I": -1}),
        ("carapace-armour-heavy", {"I": -1}),
        ("gold-plated-gun", {"Ld": 1}),
    ],
)
def test_gear_that_changes_characteristics(key, changes):
    assert RULES.item[key].changes == changes


def test_a_hotshot_pack_alters_only_the_las_half_of_a_combi_weapon():
    pack = RULES.item["hotshot-las-pack"].fitting
    assert pack.sets == {"strength": "4", "ap": "-1", "ammo": "4+"}
    for key in pack.weapons:
        altered = [p.name for p in RULES.item[key].profiles if p.name in pack.profiles]
        assert altered in (["Lasgun"], ["Laspistol"])


def test_everything_that_matters_between_battles_has_its_perk():
    entries = (*RULES.skills, *RULES.traits, *RULES.items)
    assert {entry.key: entry.perks for entry in entries if entry.perks != Perks()} == {
        "escape-artist": Perks(avoids_capture_on=2),
        "mentor": Perks(mentors=True),
        "connected": Perks(free_search=True),
        "fixer": Perks(reward="D3x10"),
        "savvy-trader": Perks(rarity_bonus=1, discount=20, discount_floor=10),
        "limited": Perks(expendable=True),
        "web": Perks(capture_bonus=1),
        "ammo-cache": Perks(expendable=True),
        "exotic-furs": Perks(rarity_bonus=1),
        "filter-plugs": Perks(expendable=True),
        "opulent-jewellery": Perks(doc_reroll=True),
        "refractor-field": Perks(burns_out_on=1),
        "skinblade": Perks(escape=Escape(injured_on=3, unharmed_on=5)),
        "uphive-raiments": Perks(turf_bonus=1),
    }
