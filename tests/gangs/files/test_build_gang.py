import pytest

from tests.gangs.printing.sheets import fighter, sheet_of

GANGER = 60  # A Goliath's price, in credits.


def card_of(kind="Ganger", house="Goliath", **lists):
    sheet = sheet_of(fighter("Dreg", kind, **lists), house=house)
    return (*sheet.cards, *sheet.former)[0]


def stat(card, key):
    return next(stat.value for stat in card.stats if stat.key == key)


def codes(card):
    return [problem.code for problem in card.problems]


def profiles(card):
    return [[line.name for line in weapon.lines] for weapon in card.weapons]


def test_names_match_loosely():
    card = card_of("  gangers", house="HOUSE GOLIATH", equipment=["stub-GUNS", "“Frag” grenades"])
    assert [weapon.name for weapon in card.weapons] == ["Stub gun", "Frag grenade"]


def test_namesakes_keep_their_own_problems():
    first, second = sheet_of(fighter(equipment=["Heavy stubber"]), fighter()).cards
    assert (codes(first), codes(second)) == (["equipment-not-allowed"], [])


def test_listing_free_armour_changes_nothing():
    assert card_of(equipment=["Furnace plates"]) == card_of()


def test_an_item_off_the_house_list_is_priced_and_reported():
    card = card_of(equipment=["Lasgun"])
    assert (card.cost, codes(card)) == (GANGER + 15, ["equipment-not-allowed"])


@pytest.mark.parametrize(
    ("equipment", "loaded"),
    [
        (["Stub gun", "Stub gun", "Dumdum rounds"], [False, True]),
        (["Stub gun", "Fighting knife", "Dumdum rounds", "Stub gun"], [True, False, False]),
        (["Dumdum rounds", "Fighting knife", "Stub gun"], [False, True]),
        (["Stub gun", "Stub gun", "Dumdum rounds", "Dumdum rounds"], [True, True]),
    ],
)
def test_a_fitting_finds_its_weapon(equipment, loaded):
    card = card_of(house="Cawdor", equipment=equipment)
    assert ["Dumdum rounds" in names for names in profiles(card)] == loaded
    assert codes(card) == []


def test_a_fitting_with_no_weapon_is_paid_for_and_reported():
    card = card_of(equipment=["Dumdum rounds"])
    assert card.cost == GANGER + 5
    assert [p.message for p in card.problems if "fits none of Dreg's weapons" in p.message]


@pytest.mark.parametrize(
    ("kind", "key", "value"),
    [("Ganger", "BS", 5), ("Ganger", "Wil", 20), ("Juve", "BS", 20), ("Juve", "Willpower", 5)],
)
def test_an_advancement_adds_its_tables_value_to_the_rating_alone(kind, key, value):
    before, after = sheet_of(fighter(type=kind)), sheet_of(fighter(type=kind, advancements=[key]))
    assert (after.rating - before.rating, after.credits) == (value, before.credits)


def test_the_gangers_table_has_no_wounds():
    assert codes(card_of(advancements=["W"])) == ["advancement-not-allowed"]


@pytest.mark.parametrize("injuries", [[], ["Hand Injury"]])
def test_a_broken_cap_is_reported_once_even_after_an_injury(injuries):
    card = card_of(advancements=["WS", "WS", "WS"], injuries=injuries)
    assert codes(card) == ["characteristic-cap"]


def test_advancements_come_before_injuries():
    card = card_of("Juve", advancements=["BS"], injuries=["Eye Injury"] * 3)
    assert stat(card, "BS") == "6+"


def test_the_dead_were_paid_for_and_add_no_rating():
    sheet = sheet_of(fighter(injuries=["Memorable Death"]))
    assert (sheet.rating, sheet.credits, sheet.former[0].status) == (0, 1000 - GANGER, "dead")


def test_a_spawn_takes_the_middle_row():
    card = card_of("Chaos Spawn", house="Chaos Cult")
    assert [stat(card, key) for key in ("M", "WS", "S", "T")] == ['D6"', "4+", "4", "5"]
