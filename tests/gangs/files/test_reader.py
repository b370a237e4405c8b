import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gangs.files.gang_list import MOST_BYTES, Unreadable
from gangs.files.reader import read_list, read_sheet

VIOLETS = (Path(__file__).parent / "examples/violet-static.json").read_text(encoding="utf-8")
BRAKK = {"name": "Brakk", "type": "Leader"}


def document(fighter=None, **fields):
    gang = {"ruleset": "gang-war", "house": "Goliath", "fighters": [BRAKK | (fighter or {})]}
    return json.dumps(gang | fields, ensure_ascii=False).encode(errors="backslashreplace")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_unicode_encodings_read_alike(encoding):
    text = json.dumps(json.loads(VIOLETS), ensure_ascii=False, indent=1).replace("\n", "\r\n")
    names = [fighter.name for fighter in read_list(text.encode(encoding)).fighters]
    assert names[:3] == ["Zoë Marrow", "Ilse", "Жанна"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("name", ["Zoë", "“Big” Jürgen’s ça", "Ø", "Æsa €"])
def test_western_names_survive_either_encoding(name, encoding):
    data = document({"name": name}).decode().encode(encoding)
    assert read_list(data).fighters[0].name == name


@pytest.mark.parametrize(
    "name", ["💀" * 60, "Щ" * 60, "鉄の犬", "#$%&*<>{}[]" * 9, "aЖbЩcαdΩ" * 12, "é" * 100]
)
def test_odd_names_are_not_mistaken_for_another_encoding(name):
    data = document(fighters=[BRAKK | {"name": name}] * 20, name=name)
    assert read_list(data).name == name


def test_a_list_forgives_capitals_blanks_nulls_and_numbers():
    fighter = {" Name ": 7, "TYPE": " Leader ", "equipment": ["", "Stub  gun"], "skills": None}
    [read] = read_list(document(fighters=[fighter])).fighters
    assert (read.name, read.type, read.equipment, read.skills) == ("7", "Leader", ("Stub gun",), ())


REFUSALS = [
    (b"", "The file is empty"),
    (b'{"name": "x",\n "house" 1}', "line 2, column 10"),
    (b"[]", "The gang must be an object"),
    (b"[" * 100_000, "nested too deeply"),
    (b" " * (MOST_BYTES + 1), "limit of 5 MB"),
    (b"\x89PNG\r\n\x1a\n\x00\x81\x8d\xd8\xd8", "not text"),
    (b'{"name": "a", "Name": "b"}', "“name” appears twice"),
    (document(fighters=None), "no “fighters” list"),
    (document(house=None), "no “house”"),
    (document(fighters=[BRAKK] * 501), "501 entries, and the limit is 500"),
    (document(fighters=["Brakk"]), "Fighter 1 must be an object"),
    (document({"name": " "}), "Fighter 1 has no “name”"),
    (document({"name": "x" * 101}), "101 characters, and the limit is 100"),
    (document({"name": "a\ud800"}), "U+D800"),
    (document({"name": "\x1b[31m"}), "U+001B"),
    (document({"type": None}), "Fighter 1 (Brakk) has no “type”"),
    (document({"equipement": []}), "(Brakk) has an unknown field, “equipement”"),
    (document({"equipment": "Axe"}), "“equipment” must be a list"),
    (document({"equipment": [["Axe"]]}), "each entry in “equipment” must be text"),
    (document({"equipment": ["Axe"] * 101}), "101 entries, and the limit is 100"),
    (document(ruleset="gang-wra"), "no ruleset called “gang-wra”. Did you mean “Gang War”?"),
    (document(house="Golaith"), "Did you mean “Goliath”?"),
    (document({"type": "Wizard"}), "Choose from Leader, Champion, Ganger or Juve."),
    (
        document({"equipment": ["Stub gnu"]}),
        "Brakk: there is no Gang War item called “Stub gnu”. Did you mean “Stub gun”?",
    ),
    (document({"skills": ["True Girt"]}), "Did you mean “True Grit”?"),
    (document({"advancements": ["Tuffness"]}), "no characteristic called “Tuffness”"),
    (document({"injuries": ["Eye Injry"]}), "Did you mean “Eye Injury”?"),
]


@pytest.mark.parametrize(("data", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(Unreadable) as refusal:
        read_sheet(data)
    assert cause in str(refusal.value)


VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.text() | st.sampled_from(["WS", "Lasgun"]),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=5,
)
FIELDS = st.sampled_from(["name", "type", "equipment", "skills", "advancements", "injuries"])


@settings(deadline=None, derandomize=True, database=None)
@given(st.binary() | st.dictionaries(FIELDS, VALUES).map(document))
def test_any_file_is_priced_or_refused(data):
    try:
        outcome = read_sheet(data).house
    except Unreadable:
        outcome = "refused"
    assert outcome in ("Goliath", "refused")
