import csv
import io
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from armoury.common.spreadsheets import write_xlsx
from gangs.files.gang_list import Unreadable
from gangs.files.reader import read_list, read_sheet

CLEAN = (Path(__file__).parent / "examples/slag-dogs.csv").read_bytes()
ROWS = list(csv.reader(io.StringIO(CLEAN.decode())))
CHOSEN = {"ruleset": "gang-war", "house": "Goliath"}


def saved(rows, encoding="utf-8", before="", **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return (before + file.getvalue()).encode(encoding)


AS_SAVED = {
    "semicolons": saved(ROWS, "cp1252", delimiter=";"),
    "tabs in UTF-16": saved(ROWS, "utf-16", delimiter="\t"),
    "a sep line": saved(ROWS, "utf-8-sig", "sep=;\r\n", delimiter=";"),
    "old line ends": saved(ROWS, lineterminator="\r"),
    "a title and empty rows": saved([["[Draft] My gang"], [], *ROWS[:3], [""] * 7, *ROWS[3:]]),
    "columns reversed": saved([row[::-1] for row in ROWS]),
    "capitals and spaces": saved([[f" {cell.upper()} " for cell in ROWS[0]], *ROWS[1:]]),
    "the gang named once": saved([*ROWS[:2], *(["", "", "", *row[3:]] for row in ROWS[2:])]),
    "copied from a chat": b"```csv\n" + CLEAN + b"\n```\n",
    "XLSX": write_xlsx({"Notes": [["Paint them"]], "Gang": ROWS}),
}


@pytest.mark.parametrize("how", AS_SAVED)
def test_a_sheet_reads_alike_however_it_is_saved(how):
    assert read_list(AS_SAVED[how]) == read_list(CLEAN)


@pytest.mark.parametrize(
    ("cell", "items"),
    [
        ("Stub gun x2; Axe\nFlail", ["Stub gun", "Stub gun", "Axe", "Flail"]),
        ("2x Stub gun,", ["Stub gun"] * 2),
        ("Axe, Club, maul or hammer x2", ["Axe", *["Club, maul or hammer"] * 2]),
        ("Stub gun, Dumdum rounds", ["Stub gun", "Dumdum rounds"]),
    ],
)
def test_a_cell_holds_a_list(cell, items):
    data = saved([["Name", "Type", "Equipment"], ["Vek", "Ganger", cell]])
    assert list(read_list(data, **CHOSEN).fighters[0].equipment) == items


def test_a_column_that_is_not_read_is_mentioned():
    notes = []
    read_list(b"Name,Type,Paint\nVek,Ganger,Red", tell=notes.append, **CHOSEN)
    assert notes == ["These columns are not read: C (Paint)."]


REFUSALS = [
    ("Name,Type\nVek,", "Row 2, column B (Type): every fighter needs a type"),
    ("Name,Equipment\nVek,Axe", "no “Type” column"),
    ("Name,Type,name\nVek,Ganger,V", "column C (name): there is already a “Name” column"),
    ("Name,Type,Equipment\nVek,Ganger,Axe,Flail", "Row 2, column D: this cell has no heading"),
    ("House,Name,Type\nEscher,A,Juve\nOrlock,B,Juve", "Row 3, column A (House): “Orlock” differs"),
    ("Name,Type,Equipment\nVek,Ganger,Axe x999999999", "the limit is 100 entries"),
    ("Name,Type\n" + "Vek,Ganger\n" * 501, "501 fighters, and the limit is 500"),
    ("Name,Type\nVek,Ganger", "give --ruleset"),
    ("Dear Sir", "with the columns Name and Type"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_a_refusal_names_the_place_and_the_cause(text, cause):
    with pytest.raises(Unreadable) as refusal:
        read_list(text.encode())
    assert cause in str(refusal.value)


@settings(deadline=None, derandomize=True, database=None, max_examples=60)
@given(st.sampled_from([CLEAN, AS_SAVED["XLSX"]]), st.floats(0, 1), st.binary(max_size=6))
def test_a_damaged_sheet_is_priced_or_refused(data, place, damage):
    at = int(place * len(data))
    try:
        outcome = read_sheet(data[:at] + damage + data[at + len(damage) :]).house
    except Unreadable:
        outcome = "refused"
    assert outcome in ("Goliath", "refused")
