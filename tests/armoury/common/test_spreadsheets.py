import datetime
import io
import zipfile

import openpyxl
import pytest

from armoury.common import spreadsheets
from armoury.common.spreadsheets import Unreadable
from armoury.common.spreadsheets.grid import column_letters

CSV = 'Name,Cost\nZoë’s épée,"5"""\n'


def known(heading):
    return heading.casefold() in ("name", "cost")


def read(source):
    return [[cell.text for cell in row.cells] for row in spreadsheets.read(source, known)[0].rows]


def workbook(*rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def zipped(content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("part.xml", content)
    return file.getvalue()


@pytest.mark.parametrize(
    "source",
    [
        *(CSV.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        CSV.replace(",", ";").replace("\n", "\r\n"),
        "sep=|\r" + CSV.replace(",", "|").replace("\n", "\r"),
        'Name\tCost\nZoë’s épée\t5"',
        'My weapons, by cost\n\n,\n NAME , cost \n\n "Zoë’s épée" , "5""" \n,\n',
        workbook(["Weapons"], [], ["Name", "Cost"], ["Zoë’s épée ", '5"']),
    ],
    ids=range(9),
)
def test_however_it_was_saved_the_cells_are_the_same(source):
    assert read(source) == [["Zoë’s épée", '5"']]


@pytest.mark.parametrize("text", ["=1+1", "@SUM(A1)", "-2+3", "+1", "-", "'=x", "'Ard", "3/4"])
def test_text_stays_text_and_comes_back_unchanged(text):
    rows = [["Name", "Cost"], [text, "4+"]]
    data = spreadsheets.write_xlsx({"Sheet": rows})
    assert openpyxl.load_workbook(io.BytesIO(data)).active["A2"].data_type == "s"
    assert read(data) == read(spreadsheets.write_csv(rows)) == rows[1:]


def test_csv_begins_no_cell_with_a_formula():
    assert spreadsheets.write_csv([["=1+1", "+1", "-1+A1"]]).endswith(b"'=1+1,+1,'-1+A1\r\n")


def test_a_formula_is_never_worked_out_here():
    assert read(workbook(["Name", "Cost"], ["=1+1", 5.0])) == [["=1+1", "5"]]


def test_a_cell_that_became_a_date_is_marked_and_can_be_found():
    data = workbook(["Name", "Cost"], [], ["Axe", datetime.date(2026, 3, 4)])
    (table,) = spreadsheets.read(data, known)
    assert "made a date" in table.rows[0].cells[1].fault
    assert table.locate(table.rows[0], 1) == "Sheet, row 3, column B (Cost)"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"", "is empty"),
        ("Axe,5", "no row of headings"),
        ('Name,Cost\nAxe,5\n"Pike,5\n', "Row 3: a quotation mark"),
        (bytes(range(256)) * 4, "not a CSV or XLSX"),
        (zipped("<a/>"), "not an XLSX file"),
        (zipped(" " * 11_000_000), "unpacks to more than the limit of 10 MB"),
        (b"," * 5_300_000, "limit of 5 MB"),
        ("Name,Cost\n" + "a,1\n" * 3000, "limit of 3,000 rows"),
        ("Name,Cost" + ",x" * 100, "limit of 100 columns"),
    ],
    ids=range(9),
)
def test_an_unreadable_file_says_why(source, cause):
    with pytest.raises(Unreadable, match=cause):
        read(source)


def test_a_list_is_not_split_within_brackets_or_a_known_name():
    typed = "Axe; Club, maul or hammer,\nBane (Psyker, Daemon),"
    found = spreadsheets.listed(typed, "Club, maul or hammer".__eq__)
    assert found == ["Axe", "Club, maul or hammer", "Bane (Psyker, Daemon)"]


def test_columns_are_lettered_as_a_spreadsheet_shows_them():
    assert [column_letters(n) for n in (0, 25, 26, 51, 52, 99)] == [
        "A",
        "Z",
        "AA",
        "AZ",
        "BA",
        "CV",
    ]
