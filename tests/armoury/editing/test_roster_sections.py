"""Ranks, limits, price lists and fighter types of no House, made in the editor."""

import pytest

from armoury.editor import actions as editing
from armoury.validation import ruleset as validation


@pytest.fixture
def brutes(desk):
    desk.save("ranks", {"name": "Brute"}, entry="")
    desk.save("price-lists", {"name": "Ogryn", "prices-lasgun": 25}, entry="")
    ogryn = {"name": "Ogryn", "rank": "brute", "cost": 200, "price_list": "ogryn"}
    desk.save("hirelings", ogryn, entry="")
    desk.save("limits", {"name": "Brute", "ranks": ["brute"], "most": 1}, entry="")
    return desk


def built(desk):
    return validation.build(desk.house.draft)


def test_each_is_saved(brutes):
    rules = built(brutes)
    ogryn, limit = rules.hireable(rules.house["escher"])[-1], rules.composition_limits[-1]
    assert (ogryn.cost, rules.price_list[ogryn.price_list].prices) == (200, {"lasgun": 25})
    assert (limit.ranks, limit.most, rules.role_of("brute")) == (("brute",), 1, "other")
    brutes.save("ranks", {"role": "champion"}, entry="brute")
    assert built(brutes).ranks_as("champion") == ("champion", "brute")


def test_removals_leave_nothing_dangling(brutes):
    brutes.remove("weapons", "lasgun")
    assert built(brutes).price_list["ogryn"].prices == {}
    brutes.remove("price-lists", "ogryn")
    brutes.remove("ranks", "brute", replacement="juve")
    (ogryn,) = built(brutes).fighter_types
    assert (ogryn.rank, ogryn.price_list) == ("juve", "")
    assert built(brutes).composition.limits[0].ranks == ("juve",)


def test_a_hidden_item_leaves_the_fighters_lists_too(brutes):
    brutes.remove("weapons", "lasgun", withdraw="yes")
    assert built(brutes).price_list["ogryn"].prices == {}


def test_lent_campaign_tables_use_the_drafts_own_ranks(blank):
    blank.save("characteristics", {"name": "Luck"}, entry="")
    blank.save("ranks", {"name": "Veteran", "role": "champion"}, entry="")
    editing.add_campaign_tables(blank.user, blank.id, blank.house.revision)
    rules = built(blank)
    assert rules.ranks_as("champion") == ("veteran",)
    assert "veteran" in {row.promotes_to for row in rules.campaign.improvements}
