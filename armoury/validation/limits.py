"""Holding a ruleset to the bounds that its fields declare. See docs/house-rules/files.md."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from armoury.schema.combat import Effect
from armoury.schema.metadata import (
    CELL_LENGTH,
    LINE_LENGTH,
    MOST_CREDITS,
    MOST_NUMBER,
    MOST_ROWS,
    NAME_LENGTH,
    TEXT_LENGTH,
    About,
    described,
)
from armoury.schema.ruleset import Ruleset
from armoury.schema.trait_variants import DISTANCE, PARAMETER
from armoury.store.phrasing import defaults

# Files and forms take their bounds from here too.
__all__ = [
    "CELL_LENGTH",
    "LINE_LENGTH",
    "MOST_CREDITS",
    "MOST_NUMBER",
    "MOST_ROWS",
    "NAME_LENGTH",
    "TEXT_LENGTH",
]

MOST_BYTES = 1_000_000
KEY_LENGTH, MOST_BLANKS = 40, 10
# Reading traits costs the number of lines times the number of spellings.
MOST_TRAIT_LINES, MOST_TRAIT_SPELLINGS, MOST_VARIANTS = 500, 500, 100

_KEY = re.compile(rf"[A-Za-z0-9_-]{{1,{KEY_LENGTH}}}")
# A template would find an entry with one of these keys in place of its mapping's contents.
RESERVED = ("items", "keys", "values")
_UNWRITABLE = r"\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff\ufffe\uffff"
_NOT_IN_PROSE = re.compile(f"[{_UNWRITABLE}]")
_NOT_IN_A_LINE = re.compile(rf"[{_UNWRITABLE}\t\r\n]")


class _Spot(NamedTuple):
    where: str  # The entry that holds it.
    owner: type[Struct]
    field: str
    value: Any

    @property
    def about(self) -> About:
        return described(self.owner)[self.field]


def unstorable(ruleset: Ruleset) -> Iterator[str]:
    """What even a draft may not hold. Each fault begins with the path to its entry."""
    for spot in _spots(ruleset, ""):
        where, _, field, value = spot
        if isinstance(value, str):
            yield from (f"{where}: {fault}" for fault in _text(spot.about, field, value))
        elif isinstance(value, int) and abs(value) > MOST_CREDITS:
            yield f"{where}: {field} is beyond the limit of {MOST_CREDITS:,}."
        elif isinstance(value, tuple | dict):
            if len(value) > (most := spot.about.entries):
                yield f"{_join(where, field)}: it may have {most:,} entries, not {len(value):,}."
            for key in value if isinstance(value, dict) else ():
                if not _KEY.fullmatch(key.removeprefix("enemy-")):
                    yield f"{_join(where, field)}: {_not_a_key(key)}"
    if len(msgspec.json.encode(ruleset)) > MOST_BYTES:
        yield f"ruleset: it is larger than the limit of {MOST_BYTES // 1_000_000} MB."
    yield from _trait_work(ruleset)


def unplayable(ruleset: Ruleset) -> Iterator[str]:
    """Numbers out of range, blanks and repeated keys, which a draft may hold until published."""
    for spot in _spots(ruleset, ""):
        where, owner, field, value = spot
        if isinstance(value, int) and owner is not Effect:  # Those have tighter bounds.
            least, most = spot.about.bounds
            what = "price" if field == "prices" else field
            if value < 0 and not least:
                yield f"{where}: {what} cannot be negative."
            elif not least <= value <= most:
                yield f"{where}: {what} must be from {least:,} to {most:,}."
        elif isinstance(value, str) and not value.strip():
            if not (spot.about.blank or spot.about.prose):
                yield f"{where}: {field} cannot be blank."
        elif isinstance(value, tuple):
            keys = Counter(entry.key for entry in value if hasattr(entry, "key"))
            for key in (key for key, count in keys.items() if count > 1):
                yield f"{_join(where, field)}: the key “{key}” is used twice."


def _spots(record: Struct, where: str) -> Iterator[_Spot]:
    """Every value that is not a default. A list or an entry comes before what it holds."""
    for field, default in defaults(type(record)).items():
        if (value := getattr(record, field)) != default:
            yield from _within(_Spot(where or "ruleset", type(record), field, value), "")


def _within(spot: _Spot, step: str) -> Iterator[_Spot]:
    where, owner, field, value = spot
    if isinstance(value, Struct):
        yield from _spots(value, " > ".join(filter(None, (_join(where, field), step))))
    elif isinstance(value, dict):
        yield spot
        for key, each in value.items():
            inner = where if isinstance(each, Struct) else f"{_join(where, field)} > {key}"
            yield from _within(_Spot(inner, owner, field, each), key)
    elif isinstance(value, tuple):
        yield spot
        for number, each in enumerate(value, 1):
            yield from _within(_Spot(where, owner, field, each), _title(each, number))
    else:
        yield spot


def _title(entry: object, number: int) -> str:
    title = getattr(entry, "key", "") or getattr(entry, "name", "")
    return title if title.isprintable() and 0 < len(title) <= NAME_LENGTH else f"row {number}"


def _join(where: str, field: str) -> str:
    return field if where == "ruleset" else f"{where} > {field}"


def _text(about: About, field: str, value: str) -> Iterator[str]:
    if fault := text_fault(value, TEXT_LENGTH if about.prose else about.length, prose=about.prose):
        yield f"{field} {fault}"
    elif field == "key" and not _KEY.fullmatch(value):
        yield _not_a_key(value)
    elif field == "key" and value in RESERVED:
        yield f"the key “{value}” is reserved. Choose another name."
    elif value.count(PARAMETER) + value.count(DISTANCE) > MOST_BLANKS:
        yield f"{field} may fill in a parameter at most {MOST_BLANKS} times."


def text_fault(text: str, most: int, *, prose: bool = False) -> str:
    if len(text) > most:
        return f"has {len(text):,} characters, and may have {most:,}."
    if odd := (_NOT_IN_PROSE if prose else _NOT_IN_A_LINE).search(text):
        return f"holds a character that cannot be shown there (U+{ord(odd[0]):04X})."
    return ""


def _not_a_key(key: str) -> str:
    shown = ascii(key[:NAME_LENGTH])[1:-1]
    return f"“{shown}” is not a key. Use up to {KEY_LENGTH} of A-Z, a-z, 0-9, - and _."


def _trait_work(ruleset: Ruleset) -> Iterator[str]:
    lines = {line for i in ruleset.items for p in i.profiles for line in p.traits}
    lines.update(line for item in ruleset.items for line in item.traits)
    lines.update(line for trait in ruleset.traits for line in trait.roster.choices)
    spellings = sum(1 + len(trait.aliases) for trait in ruleset.traits)
    for count, most, what in (
        (len(lines), MOST_TRAIT_LINES, "different trait lines on its equipment"),
        (spellings, MOST_TRAIT_SPELLINGS, "names and aliases of traits"),
        (sum(len(trait.variants) for trait in ruleset.traits), MOST_VARIANTS, "variants of traits"),
    ):
        if count > most:
            yield f"ruleset: it has {count:,} {what}, and may have {most}."
