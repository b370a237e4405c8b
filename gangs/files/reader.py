"""From a file's bytes to its sheet. The format is told from the content, never from the name."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from armoury import decoding, shipped
from armoury.schema import Ruleset
from gangs import sheet
from gangs.files import json_list, table_list, yaktribe, yaktribe_list
from gangs.files.gang_list import MOST_BYTES, MOST_MEGABYTES, GangList, Unreadable
from gangs.files.matching import match
from gangs.files.muster import muster
from gangs.files.review import Review

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# A spreadsheet's title may begin with a bracket too, as in "[Draft] Slag Dogs".
_JSON = re.compile(r"\{|\[\s*(?:[\[\]{\"]|\Z)")
_FROM_A_CHAT = re.compile(r"```\w*\r?\n(.*)```", re.S)
_XML = re.compile(r"<(?:\?xml|gang)", re.I)


@dataclass(frozen=True, slots=True)
class Source:
    format: str
    content: GangList | yaktribe.Gang
    notes: tuple[str, ...] = ()  # Whatever was not read.


def read(data: bytes, rulesets: Iterable[Ruleset]) -> Source:
    """`rulesets` have the names at whose commas a spreadsheet's lists are not split."""
    if len(data) > MOST_BYTES:
        raise Unreadable(f"The file is larger than the limit of {MOST_MEGABYTES} MB.")
    if data.startswith(_ZIP):
        return _spreadsheet(data, rulesets)
    if data.startswith(_OLD_EXCEL):
        raise Unreadable("This is an old or locked Excel file. Save it as XLSX or CSV.")
    text = decoding.text_of(data)
    if text is None:
        raise Unreadable("The file is not text. Save the gang list as JSON, CSV or XLSX.")
    text = text.lstrip("\ufeff")
    if fenced := _FROM_A_CHAT.fullmatch(text.strip()):
        text = fenced[1]
    start = text.lstrip()
    if not start:
        raise Unreadable("The file is empty.")
    if _XML.match(start):
        raise Unreadable(yaktribe.XML)
    if not _JSON.match(start):
        return _spreadsheet(text, rulesets)
    document = json_list.decode(text)
    if isinstance(document, dict) and yaktribe.recognises(document):
        return Source("a YakTribe export", yaktribe.parse(document))
    gang_list = json_list.parse(text)
    return Source("a Turfbook export" if gang_list.version else "a gang list", gang_list)


def read_list(
    data: bytes,
    *,
    name: str = "",
    ruleset: str = "",
    house: str = "",
    tell: Callable[[str], object] = lambda note: None,
) -> GangList:
    """With nobody to ask. The three choices fill what the file lacks, and `tell` hears of doubts.

    A YakTribe gang states its costs, so a name that is unknown can be kept as custom. In any
    other list that would give a wrong price, and so it is left for `muster` to refuse.
    """
    ours = [shipped.load(key) for key in shipped.keys()]  # noqa: SIM118
    source = read(data, ours)
    content, notes = source.content, list(source.notes)
    if isinstance(content, yaktribe.Gang):
        review, rules = Review({}), match(ours, ruleset or shipped.DEFAULT, "ruleset")
        content = yaktribe_list.convert(
            replace(content, house=content.house or house), rules, review
        )
        notes += [
            f"{f.noun[:1].upper()}{f.noun[1:]} “{f.written}” ({f.outcome}): {f.taken_for}."
            for f in review.findings
            if f.outcome != "matched"
        ]
        notes += review.notes
    gang_list = replace(
        content,
        name=given_name(content) or name or json_list.UNNAMED,
        ruleset=content.ruleset or ruleset,
        house=content.house or house,
    )
    for field, value in (("ruleset", gang_list.ruleset), ("house", gang_list.house)):
        if not value:
            raise Unreadable(f"The gang has no “{field}”. Add it to the file, or give --{field}.")
    for note in notes:
        tell(note)
    return gang_list


def read_sheet(
    data: bytes, *, tell: Callable[[str], object] = lambda note: None, **choices: str
) -> sheet.Sheet:
    gang_list = read_list(data, tell=tell, **choices)
    gang, problems = muster(gang_list)
    return sheet.build(gang, colour=gang_list.colour, problems=problems)


def given_name(content: GangList | yaktribe.Gang) -> str:
    return "" if content.name == json_list.UNNAMED else content.name


def _spreadsheet(source: bytes | str, rulesets: Iterable[Ruleset]) -> Source:
    gang_list, notes = table_list.parse(source, rulesets)
    return Source("a spreadsheet", gang_list, tuple(notes))
