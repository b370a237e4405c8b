"""Files from older and newer releases."""

import json

import pytest

from armoury.files import ruleset_file
from armoury.schema import upgrades
from armoury.schema.equipment import Item
from armoury.store import shipped
from armoury.validation.ruleset import BadRuleset
from gangs.actions import custom
from gangs.files import reader
from gangs.files.formats import full_json
from gangs.files.gang_list import Unreadable
from gangs.files.upgrades import EXPORT
from gangs.selectors import exporting
from tests.stored_data.steps import mark_entries, marking

BOLT = {"key": "custom-bolt", "name": "Lucky bolt", "kind": "wargear"}


def rules_file():
    return ruleset_file.write(ruleset_file.Contents(shipped.load("gang-war"), "abc"))


def spreadsheet(**more):
    cell = json.dumps([{"name": "Lucky bolt", "custom": BOLT | more}]).replace('"', '""')
    return f'Name,Type,Equipment,Custom items\nTusk,Ganger,Lucky bolt,"{cell}"\n'.encode()


@pytest.fixture
def export(dogs):
    dogs.do(custom.add_custom_item, item=Item(**BOLT), cost=15)
    return exporting.export(dogs.roster)


def test_steps_run_in_order_from_the_documents_own_number_and_on_a_copy():
    chain = upgrades.Chain([lambda seen: seen.append("2") or seen, lambda seen: [*seen, "3"]])
    stored = []
    assert [chain.upgrade(stored, number) for number in (1, 2, 3)] == [["2", "3"], ["3"], []]
    assert stored == []


def test_an_older_ruleset_file_is_upgraded_once(add_step):
    old = rules_file()
    add_step(upgrades.RULESET, mark_entries)
    add_step(ruleset_file.ENVELOPE, marking("based_on"))
    contents = ruleset_file.read(old)
    assert (contents.ruleset.item["lasgun"].name, contents.based_on) == ("Lasgun+", "abc+")
    assert ruleset_file.read(ruleset_file.write(contents)) == contents


def test_an_older_export_is_upgraded_once(export, add_step):
    add_step(upgrades.RULESET, mark_entries)
    add_step(EXPORT, marking("name"))
    gang = full_json.parse(export.decode())
    names = gang.name, gang.stash[0].custom.name, gang.rules.item["lasgun"].name
    assert names == ("Slag Dogs+", "Lucky bolt+", "Lasgun+")
    assert full_json.parse(full_json.write(gang).decode()) == gang


def test_an_older_spreadsheets_custom_item_is_upgraded(add_step):
    add_step(upgrades.RULESET, mark_entries)
    (tusk,) = reader.read(spreadsheet(), []).content.fighters
    assert tusk.equipment[0].custom.name == "Lucky bolt+"


def test_a_file_that_a_step_cannot_read_is_refused_by_name(add_step):
    broken = json.loads(rules_file())
    broken["ruleset"]["items"] = [7]
    add_step(upgrades.RULESET, mark_entries)
    with pytest.raises(BadRuleset, match="does not have the shape of schema"):
        ruleset_file.read(json.dumps(broken).encode())


def changed(data, path, **fields):
    node = whole = json.loads(data)
    for step in path:
        node = node[step]
    node.update(fields)
    return json.dumps(whole).encode()


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ((), {"version": 99}),
        (("ruleset",), {"schema": 99, "budget": "reshaped"}),
        (("ruleset", "items", 0), {"added_later": 1}),
    ],
)
def test_a_newer_ruleset_file_is_said_to_be_so(path, fields):
    with pytest.raises(BadRuleset, match="comes from a newer Turfbook"):
        ruleset_file.read(changed(rules_file(), path, **fields))


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ((), {"version": 99, "fighters": "reshaped"}),
        (("rules",), {"schema": 99, "budget": "reshaped"}),
        (("stash", 0, "custom"), {"schema": 99}),
        (("fighters", 0), {"added_later": 1}),
    ],
)
def test_a_newer_export_is_said_to_be_so(export, path, fields):
    with pytest.raises(Unreadable, match="comes from a newer Turfbook"):
        reader.read(changed(export, path, **fields), [])


@pytest.mark.parametrize("fields", [{"schema": 99}, {"added_later": 1}])
def test_a_newer_spreadsheet_is_said_to_be_so(fields):
    with pytest.raises(Unreadable, match="comes from a newer Turfbook"):
        reader.read(spreadsheet(**fields), [])


@pytest.mark.parametrize("number", [0, -1, None, True, "two", [1], 1.5])
def test_a_number_that_no_release_writes_is_not_called_newer(number):
    with pytest.raises(BadRuleset, match="reads schema") as refusal:
        ruleset_file.read(changed(rules_file(), ["ruleset"], schema=number))
    assert "newer" not in str(refusal.value)
