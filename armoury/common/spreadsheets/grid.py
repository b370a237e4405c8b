"""A sheet's cells and rows, and the limits on them, whichever format they came in."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from string import ascii_uppercase
from typing import Any

MOST_ROWS, MOST_COLUMNS = 3000, 100
HEADER_WITHIN = 30
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b"))

Known = Callable[[str], bool]


class Unreadable(ValueError):
    """The message names the cause and, where there is one, the row."""


@dataclass(frozen=True, slots=True)
class Cell:
    text: str = ""
    fault: str = ""  # The spreadsheet has lost what was typed.


@dataclass(frozen=True, slots=True)
class GridRow:
    number: int  # As the spreadsheet shows it.
    cells: tuple[Cell, ...]

    def at(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else Cell()


@dataclass(frozen=True, slots=True)
class Grid:
    sheet: str  # Empty for CSV.
    header: GridRow
    rows: tuple[GridRow, ...]  # None is empty.
    encoding: str = ""  # The one taken, for text that was not Unicode.

    def locate(self, row: GridRow, column: int) -> str:
        """As in: Weapons, row 4, column C (Cost)."""
        heading = self.header.at(column).text[:40]
        place = f"{row.number}, column {column_letters(column)}"
        place += f" ({heading})" if heading else ""
        return f"{self.sheet}, row {place}" if self.sheet else f"Row {place}"


def column_letters(column: int) -> str:
    """A for 0, and AA for 26."""
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + ascii_uppercase[last]


def score(texts: Iterable[str], known: Known) -> int:
    headings = {text.strip() for text in islice(texts, MOST_COLUMNS) if len(text) < 100}
    return sum(map(known, headings))


def trimmed(values: Sequence[Any], number: int) -> Sequence[Any]:
    if any(values[MOST_COLUMNS:]):
        raise Unreadable(f"Row {number} has more than the limit of {MOST_COLUMNS} columns.")
    return values[:MOST_COLUMNS] if any(value not in (None, "") for value in values) else ()


def filled_rows(records: Iterable[Sequence[Cell]]) -> list[GridRow]:
    rows = []
    for number, cells in enumerate(records, 1):
        if any(cell.text for cell in cells):
            rows.append(GridRow(number, tuple(cells)))
        if len(rows) > MOST_ROWS:
            raise Unreadable(f"The spreadsheet has more than the limit of {MOST_ROWS:,} rows.")
    return rows
