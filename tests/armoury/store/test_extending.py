import copy

import pytest

from armoury.store.extending import extend
from armoury.validation.ruleset import BadRuleset

AXE = {"key": "axe", "name": "Axe", "slots": 1, "aliases": ["Hatchet"]}
CLUB = {"key": "club", "name": "Club"}
PARENT = {"budget": 1500, "prices": {"axe": 5, "club": 10}, "items": [AXE, CLUB]}


def test_tables_merge_deeply():
    merged = extend(PARENT, {"budget": 1000, "prices": {"club": 15}})
    assert merged == PARENT | {"budget": 1000, "prices": {"axe": 5, "club": 15}}


def test_entries_merge_by_key_and_keep_their_places():
    merged = extend(PARENT, {"items": [{"key": "flail"}, {"key": "axe", "slots": 2}]})
    assert merged["items"] == [AXE | {"slots": 2}, CLUB, {"key": "flail"}]


def test_entries_inside_entries_merge_too():
    parent = {"houses": [{"key": "a", "types": [{"key": "juve", "cost": 20, "slots": 3}]}]}
    child = {"houses": [{"key": "a", "types": [{"key": "juve", "cost": 25}]}]}
    assert extend(parent, child)["houses"][0]["types"] == [{"key": "juve", "cost": 25, "slots": 3}]


@pytest.mark.parametrize("aliases", [["Chopper"], []])
def test_other_lists_replace(aliases):
    merged = extend(PARENT, {"items": [{"key": "axe", "aliases": aliases}]})
    assert merged["items"][0]["aliases"] == aliases


def test_replace_starts_an_entry_afresh():
    merged = extend(PARENT, {"items": [{"key": "axe", "name": "Pick", "replace": True}]})
    assert merged["items"] == [{"key": "axe", "name": "Pick"}, CLUB]


def test_replace_starts_a_table_afresh():
    assert extend(PARENT, {"prices": {"replace": True, "axe": 1}})["prices"] == {"axe": 1}


def test_remove_drops_an_entry_or_a_value():
    child = {"items": [{"key": "axe", "remove": True}], "prices": {"axe": {"remove": True}}}
    assert extend(PARENT, child) == {"budget": 1500, "prices": {"club": 10}, "items": [CLUB]}


def test_removing_what_is_not_there_is_refused():
    with pytest.raises(BadRuleset, match="items > ax: it cannot be removed"):
        extend(PARENT, {"items": [{"key": "ax", "remove": True}]})


def test_a_key_given_twice_is_refused_rather_than_merged():
    with pytest.raises(BadRuleset, match="items: the key “axe” is used twice"):
        extend(PARENT, {"items": [AXE, AXE]})


def test_the_result_shares_nothing_with_the_parent():
    parent = copy.deepcopy(PARENT)
    extend(parent, {"items": [{"key": "club", "slots": 2}]})["items"][0]["aliases"].clear()
    assert parent == PARENT
