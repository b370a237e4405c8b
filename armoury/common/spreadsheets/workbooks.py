"""XLSX workbooks."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Mapping, Sequence
from itertools import starmap, zip_longest
from typing import Any

from armoury.common.spreadsheets.grid import (
    INVISIBLE,
    Cell,
    GridRow,
    Unreadable,
    column_letters,
    filled_rows,
    trimmed,
)

MOST_UNPACKED_MEGABYTES, MOST_SHEETS = 10, 20
MOST_PLACES = 2_000_000  # Cells and rows, the empty ones too.
MADE_A_DATE = "The spreadsheet has made a date of it. Format the column as text, and type it again."
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def read_xlsx(data: bytes) -> dict[str, list[GridRow]]:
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
        name: filled_rows(
            list(starmap(_stored, zip_longest(worked, row)))
            for row, worked in zip(rows, results[name], strict=True)
        )
        for name, rows in typed.items()
    }


def write_xlsx(sheets: Mapping[str, Sequence[Sequence[str | int]]]) -> bytes:
    """Columns are formatted as text, so that what is typed stays as typed. An int is a number."""
    import openpyxl.styles  # noqa: PLC0415 (large, and seldom needed)

    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.freeze_panes = "A2"
        for number, texts in enumerate(zip(*rows, strict=True), 1):
            column = sheet.column_dimensions[column_letters(number - 1)]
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


def _values(data: bytes, *, worked_out: bool) -> dict[str, list[Sequence[Any]]]:
    import openpyxl  # noqa: PLC0415 (large, and seldom needed)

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
                rows.append(trimmed(values, number))
    return found


def _stored(result: object, typed: object) -> Cell:
    """A formula counts as its saved result. With none, it is the text that was typed."""
    value = typed if result is None else result
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Cell(str(value).removesuffix(" 00:00:00"), MADE_A_DATE)
    if isinstance(value, float):
        return Cell(f"{value:.12g}")
    return Cell("" if value is None else str(value).translate(INVISIBLE).strip())
