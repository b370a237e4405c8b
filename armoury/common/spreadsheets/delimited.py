"""CSV, and cells pasted with any other separator."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from armoury.common.spreadsheets.grid import (
    HEADER_WITHIN,
    INVISIBLE,
    Cell,
    GridRow,
    Known,
    Unreadable,
    filled_rows,
    score,
    trimmed,
)

_DELIMITERS = "\t;,|"
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n?|\n)', re.I)
_FORMULA_MARKS = ("=", "+", "-", "@", "'")


def read_csv(text: str, known: Known) -> list[GridRow]:
    text = text.removeprefix("\ufeff")
    if stated := _SEP_LINE.match(text):
        text = text[stated.end() :]
    if stated and stated[1] in _DELIMITERS:
        delimiter = stated[1]
    else:
        top = list(islice(filter(str.strip, io.StringIO(text[:100_000], None)), HEADER_WITHIN))
        delimiter = max(
            _DELIMITERS, key=lambda d: max((score(x.split(d), known) for x in top), default=0)
        )
    try:
        return filled_rows(_records(text, delimiter))
    except Unreadable:
        # Spaces after a closing quote. Not at first, since a cell may hold the same characters.
        return filled_rows(_records(re.sub(rf'" +(?=[{delimiter}\r\n]|\Z)', '"', text), delimiter))


def write_csv(rows: Iterable[Sequence[str | int]]) -> bytes:
    """An apostrophe stops text from being run as a formula, and reading takes it off again."""
    file = io.StringIO()
    csv.writer(file).writerows(
        [f"'{text}" if _like_formula(text) else text for text in map(str, row)] for row in rows
    )
    return file.getvalue().encode("utf-8-sig")


def _like_formula(text: str) -> bool:
    return text.startswith(_FORMULA_MARKS) and not re.fullmatch(r"[+-]\d*", text)


def _records(text: str, delimiter: str) -> Iterator[list[Cell]]:
    lines = io.StringIO(text, newline=None)
    number = 0
    try:
        for record in csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True):
            number += 1
            yield [_typed(text) for text in trimmed(record, number)]
    except csv.Error as error:
        cause = "a cell is far too long, or " if "limit" in str(error) else ""
        raise Unreadable(
            f"Row {number + 1}: {cause}a quotation mark opens a cell and is not closed at its end."
        ) from error


def _typed(text: str) -> Cell:
    text = text.translate(INVISIBLE).strip()
    guarded = text.startswith("'") and text[1:].startswith(_FORMULA_MARKS)
    return Cell(text[1:] if guarded else text)
