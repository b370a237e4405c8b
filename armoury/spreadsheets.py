"""Tables from CSV, XLSX and pasted cells as people really save them, and back again."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, starmap, zip_longest
from typing import TYPE_CHECKING, Any

from armoury import decoding
from armoury.lazy import LazyModule

if TYPE_CHECKING:
    import openpyxl
    import openpyxl.styles
    import openpyxl.utils
else:
    openpyxl = LazyModule("openpyxl")

MOST_MEGABYTES, MOST_UNPACKED_MEGABYTES = 5, 10
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
MOST_ROWS, MOST_COLUMNS, MOST_SHEETS = 3000, 100, 20
MOST_PLACES = 2_000_000  # Cells and rows, the empty ones too.
HEADER_WITHIN = 30
MADE_A_DATE = "The spreadsheet has made a date of it. Format the column as text, and type it again."

_DELIMITERS = "\t;,|"
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n?|\n)', re.I)
_FORMULA_MARKS = ("=", "+", "-", "@", "'")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b"))
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_SEPARATOR = re.compile(r"[,;\n](?![^()]{0,60}\))")
_MOST_COMMAS_IN_A_NAME = 3

Known = Callable[[str], bool]


class Unreadable(ValueError):
    """The message names the cause and, where there is one, the row."""


@dataclass(frozen=True, slots=True)
class Cell:
    text: str = ""
    fault: str = ""  # The spreadsheet has lost what was typed.


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # As the spreadsheet shows it.
    cells: tuple[Cell, ...]

    def at(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else Cell()


@dataclass(frozen=True, slots=True)
class Table:
    sheet: str  # Empty for CSV.
    header: Row
    rows: tuple[Row, ...]  # None is empty.

    def locate(self, row: Row, column: int) -> str:
        """As in: Weapons, row 4, column C (Cost)."""
        heading = self.header.at(column).text[:40]
        place = f"{row.number}, column {openpyxl.utils.get_column_letter(column + 1)}"
        place += f" ({heading})" if heading else ""
        return f"{self.sheet}, row {place}" if self.sheet else f"Row {place}"


def read(source: bytes | str, known: Known) -> list[Table]:
    """Every sheet with a header: the row near its top that has the most `known` headings."""
    if len(source) > MOST_BYTES:
        raise Unreadable(f"The file is larger than the limit of {MOST_MEGABYTES} MB.")
    if isinstance(source, str):
        sheets = {"": _delimited(source, known)}
    elif source.startswith(b"PK\x03\x04"):
        sheets = _workbook(source)
    elif (text := decoding.text_of(source)) is not None:
        sheets = {"": _delimited(text, known)}
    else:
        raise Unreadable("That is not a CSV or XLSX file. Save it as one, or paste its cells.")
    if not any(sheets.values()):
        raise Unreadable("The spreadsheet is empty.")
    tables = []
    for name, rows in sheets.items():
        scores = [_score((cell.text for cell in row.cells), known) for row in rows[:HEADER_WITHIN]]
        if max(scores, default=0) >= 2:
            top = scores.index(max(scores))
            body = (row for row in rows[top + 1 :] if row.cells != rows[top].cells)
            tables.append(Table(name, rows[top], tuple(body)))
    if not tables:
        raise Unreadable("There is no row of headings. Begin with the template's first row.")
    return tables


def listed(text: str, known: Known) -> list[str]:
    """Split at commas, semicolons and line breaks, except in brackets or in a known name."""
    pieces = [piece.strip() for piece in _SEPARATOR.split(text) if piece.strip()]
    found, start = [], 0
    while start < len(pieces):
        runs = range(min(_MOST_COMMAS_IN_A_NAME + 1, len(pieces) - start), 1, -1)
        run = next((n for n in runs if known(", ".join(pieces[start : start + n]))), 1)
        found.append(", ".join(pieces[start : start + run]))
        start += run
    return found


def write_csv(rows: Iterable[Sequence[str | int]]) -> bytes:
    """An apostrophe stops text from being run as a formula, and `read` takes it off again."""
    file = io.StringIO()
    csv.writer(file).writerows(
        [f"'{text}" if _like_formula(text) else text for text in map(str, row)] for row in rows
    )
    return file.getvalue().encode("utf-8-sig")


def write_xlsx(sheets: Mapping[str, Sequence[Sequence[str | int]]]) -> bytes:
    """Columns are formatted as text, so that what is typed stays as typed. An int is a number."""
    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.freeze_panes = "A2"
        for number, texts in enumerate(zip(*rows, strict=True), 1):
            column = sheet.column_dimensions[openpyxl.utils.get_column_letter(number)]
            longest = max(len(str(text)) for text in texts)
            column.number_format, column.width = "@", min(longest, 36) + 3
            for line, text in enumerate(texts, 1):
                cell = sheet.cell(line, number)
                cell.number_format = "0" if isinstance(text, int) else "@"
                if isinstance(text, int):
                    cell.value = text
                elif text:
                    cell.value, cell.data_type = _NOT_IN_XML.sub(" ", text), "s"
            sheet.cell(1, number).font = openpyxl.styles.Font(bold=True)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _like_formula(text: str) -> bool:
    return text.startswith(_FORMULA_MARKS) and not re.fullmatch(r"[+-]\d*", text)


def _score(texts: Iterable[str], known: Known) -> int:
    headings = {text.strip() for text in islice(texts, MOST_COLUMNS) if len(text) < 100}
    return sum(map(known, headings))


def _delimited(text: str, known: Known) -> list[Row]:
    text = text.removeprefix("\ufeff")
    if stated := _SEP_LINE.match(text):
        text = text[stated.end() :]
    if stated and stated[1] in _DELIMITERS:
        delimiter = stated[1]
    else:
        top = list(islice(filter(str.strip, io.StringIO(text[:100_000], None)), HEADER_WITHIN))
        delimiter = max(
            _DELIMITERS, key=lambda d: max((_score(x.split(d), known) for x in top), default=0)
        )
    try:
        return _rows(_records(text, delimiter))
    except Unreadable:
        # Spaces after a closing quote. Not at first, since a cell may hold the same characters.
        return _rows(_records(re.sub(rf'" +(?=[{delimiter}\r\n]|\Z)', '"', text), delimiter))


def _records(text: str, delimiter: str) -> Iterator[list[Cell]]:
    lines = io.StringIO(text, newline=None)
    number = 0
    try:
        for record in csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True):
            number += 1
            yield [_typed(text) for text in _trimmed(record, number)]
    except csv.Error as error:
        cause = "a cell is far too long, or " if "limit" in str(error) else ""
        raise Unreadable(
            f"Row {number + 1}: {cause}a quotation mark opens a cell and is not closed at its end."
        ) from error


def _trimmed(values: Sequence[Any], number: int) -> Sequence[Any]:
    if any(values[MOST_COLUMNS:]):
        raise Unreadable(f"Row {number} has more than the limit of {MOST_COLUMNS} columns.")
    return values[:MOST_COLUMNS] if any(value not in (None, "") for value in values) else ()


def _typed(text: str) -> Cell:
    text = text.translate(_INVISIBLE).strip()
    guarded = text.startswith("'") and text[1:].startswith(_FORMULA_MARKS)
    return Cell(text[1:] if guarded else text)


def _rows(records: Iterable[Sequence[Cell]]) -> list[Row]:
    rows = []
    for number, cells in enumerate(records, 1):
        if any(cell.text for cell in cells):
            rows.append(Row(number, tuple(cells)))
        if len(rows) > MOST_ROWS:
            raise Unreadable(f"The spreadsheet has more than the limit of {MOST_ROWS:,} rows.")
    return rows


def _workbook(data: bytes) -> dict[str, list[Row]]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            unpacked = sum(part.file_size for part in archive.infolist())
        if unpacked > MOST_UNPACKED_MEGABYTES * 1024 * 1024:
            limit = MOST_UNPACKED_MEGABYTES
            raise Unreadable(f"The file unpacks to more than the limit of {limit} MB.")
        typed = _values(data, worked_out=False)
        texts = (v for rows in typed.values() for row in rows for v in row if isinstance(v, str))
        results = _values(data, worked_out=True) if any(t[:1] == "=" for t in texts) else typed
    except Unreadable:
        raise
    except Exception as error:  # openpyxl has no one error for a damaged file.
        raise Unreadable("That is not an XLSX file, or it is damaged. Save it again.") from error
    return {
        name: _rows(
            list(starmap(_stored, zip_longest(worked, row)))
            for row, worked in zip(rows, results[name], strict=True)
        )
        for name, rows in typed.items()
    }


def _values(data: bytes, *, worked_out: bool) -> dict[str, list[Sequence[Any]]]:
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=worked_out)
        if len(book.worksheets) > MOST_SHEETS:
            raise Unreadable(f"The file has more than the limit of {MOST_SHEETS} sheets.")
        found: dict[str, list[Sequence[Any]]] = {}
        places = 0
        for sheet in book.worksheets:
            sheet.reset_dimensions()
            rows = found[sheet.title[:40]] = []
            for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
                if (places := places + 1 + len(values)) > MOST_PLACES:
                    raise Unreadable(f"The file has more than the limit of {MOST_PLACES:,} cells.")
                rows.append(_trimmed(values, number))
    return found


def _stored(result: object, typed: object) -> Cell:
    """A formula counts as its saved result. With none, it is the text that was typed."""
    value = typed if result is None else result
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Cell(str(value).removesuffix(" 00:00:00"), MADE_A_DATE)
    if isinstance(value, float):
        return Cell(f"{value:.12g}")
    return Cell("" if value is None else str(value).translate(_INVISIBLE).strip())
