"""Laying a spreadsheet of fighter types and weapons over a ruleset, and the template for one."""

from dataclasses import dataclass

import msgspec

from armoury.common import spreadsheets
from armoury.common.spreadsheets import Grid, Unreadable
from armoury.files.cells import Broken, Findings
from armoury.files.fighter_types import FighterTypes
from armoury.files.weapons import Weapons
from armoury.schema.ruleset import Ruleset
from armoury.validation import ruleset as validation
from armoury.validation.ruleset import BadRuleset

Sheet = FighterTypes | Weapons
SHEETS: tuple[type[Sheet], ...] = (FighterTypes, Weapons)


@dataclass(frozen=True)
class Shown:
    """The entries of one kind that a spreadsheet adds or changes, as they were understood."""

    title: str
    headings: list[str]
    rows: list[tuple[str, list[str]]]  # "New" or "Changed" on an entry's first row, and its cells.
    unchanged: int


@dataclass(frozen=True)
class Loaded:
    ruleset: Ruleset
    shown: list[Shown]
    notes: list[str]
    encoding: str = ""  # The one taken, for text that was not Unicode.


def template(sheet: Sheet) -> list[list[str]]:
    """The headings, then what the ruleset already has."""
    rows = [sheet.headings.titles, *(row for _, rows in sheet.entries() for row in rows)]
    return [[row.get(field, "") for field in sheet.fields] for row in rows]


def load(ruleset: Ruleset, source: bytes | str, encoding: str = "") -> Loaded:
    """Raises `Broken` with every fault. Entries that the spreadsheet leaves out are kept."""
    before = [kind(ruleset) for kind in SHEETS]
    findings = Findings()
    named: dict[str, set[str]] = {}
    try:
        tables = spreadsheets.read(
            source, lambda t: any(s.headings.field(t) for s in before), encoding
        )
        if sum(len(table.rows) for table in tables) > spreadsheets.MOST_ROWS:
            raise Unreadable(f"There are more than the limit of {spreadsheets.MOST_ROWS:,} rows.")
        kinds = [(table, _kind(before, table)) for table in tables]
        # Weapons may be sold to a new House, whose fighter types may be given a new weapon.
        for table in (table for table, kind in kinds if kind is FighterTypes):
            ruleset = FighterTypes(ruleset).with_houses(table, findings)
        for table, kind in sorted(kinds, key=lambda pair: pair[1] is FighterTypes):
            ruleset, ids = kind(ruleset).load(table, findings)
            named.setdefault(kind.slug, set()).update(ids)
        if findings.faults:
            raise Broken(findings.faults)
        ruleset = validation.shaped(msgspec.to_builtins(ruleset))
    except (Unreadable, BadRuleset) as error:
        raise Broken([str(error)]) from error
    if not any(named.values()):
        raise Broken(["There are no rows under the headings."])
    shown = [
        _shown(old, type(old)(ruleset), named[old.slug]) for old in before if old.slug in named
    ]
    return Loaded(ruleset, shown, findings.notes, tables[0].encoding)


def _kind(sheets: list[Sheet], table: Grid) -> type[Sheet]:
    headings = [cell.text for cell in table.header.cells]
    scores = [sum(bool(sheet.headings.field(text)) for text in headings) for sheet in sheets]
    if scores[0] == scores[1]:
        raise Unreadable(
            f"{table.locate(table.header, 0)}: These headings could be for fighter types or for "
            "weapons. Add a column “House” for fighter types, or “Profile” for weapons."
        )
    return type(sheets[scores.index(max(scores))])


def _shown(old: Sheet, new: Sheet, named: set[str]) -> Shown:
    was = dict(old.entries())
    altered = {key: rows for key, rows in new.entries() if key in named and rows != was.get(key)}
    every = [row for rows in altered.values() for row in rows]
    fields = [field for field in new.fields if field != "text" and any(r.get(field) for r in every)]
    shown = [
        ("" if number else "Changed" if key in was else "New", [row.get(f, "") for f in fields])
        for key, rows in altered.items()
        for number, row in enumerate(rows)
    ]
    headings = [new.headings.titles[field] for field in fields]
    return Shown(new.title, headings, shown, len(named) - len(altered))
