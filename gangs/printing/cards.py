"""What each printed card says. The PDF and the print view only draw it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Literal

from msgspec import Struct

from gangs.cards import Card, Stat, Term, Weapon
from gangs.sheet import Sheet

NO_SAVE = "-"
_WORD = re.compile(r"\S{1,100}")  # A longer one is split, or it could outgrow a whole card.


class Cell(Struct, frozen=True):
    label: str
    value: str
    mark: str = ""  # As a characteristic's, or "save".


class Row(Struct, frozen=True):
    """A card may break between rows, and between the `parts` of a text row."""

    kind: Literal["weapon", "profile", "text"]
    label: str
    parts: tuple[str, ...] = ()  # Joined by spaces. A profile's are its traits.
    values: tuple[Cell, ...] = ()
    under: str = ""  # The weapon that the row belongs to, named again after a break.


class Face(Struct, frozen=True):
    """One card. A fighter starts as one face, and the layout deals them onto as many as needed."""

    name: str
    type: str
    cost: str
    stats: tuple[Cell, ...]
    rows: tuple[Row, ...]
    flags: str = ""
    tallies: tuple[Cell, ...] = ()
    number: int = 1
    of: int = 1
    size: str = "roomy"

    @property
    def weapon_rows(self) -> list[Row]:
        return [row for row in self.rows if row.kind != "text" or row.under]

    @property
    def text_rows(self) -> list[Row]:
        return [row for row in self.rows if row.kind == "text" and not row.under]


class Heading(Struct, frozen=True):
    """Neighbouring weapon columns, and the name that they share, if any."""

    group: str
    columns: tuple[str, ...]


def headings(sheet: Sheet) -> tuple[Heading, ...]:
    return tuple(
        Heading(group, tuple(column.heading for column in columns))
        for group, columns in groupby(sheet.columns, key=lambda column: column.group)
    )


def faces(sheet: Sheet) -> Iterator[Face]:
    # A game whose save is a characteristic, or that has none, gets no box for it.
    has_saves = any(card.save != NO_SAVE for card in sheet.cards)
    for card in sheet.cards:
        save = (Cell("Save", card.save, "save"),) if has_saves else ()
        yield Face(
            name=card.name,
            type=card.type,
            cost=str(card.cost),
            stats=_cells(card.stats) + save,
            rows=tuple(_rows(card)),
            flags=" · ".join(card.flags),
            tallies=_tallies(card) if sheet.in_campaign_game else (),
        )
        for companion in card.companions:
            about = (Row("text", "Rules", _words(companion.text)),) if companion.text else ()
            yield Face(
                companion.name, f"Companion of {card.name}", "", _cells(companion.stats), about
            )


def counted(names: Iterable[str]) -> list[str]:
    return [name if n == 1 else f"{name} ×{n}" for name, n in Counter(names).items()]


def series(names: Iterable[str]) -> tuple[str, ...]:
    """Each name with its comma, so that a line or a card may break after any of them."""
    parts = counted(names)
    return (*(f"{part}," for part in parts[:-1]), *parts[-1:])


def _cells(stats: Iterable[Stat]) -> tuple[Cell, ...]:
    return tuple(Cell(stat.key, stat.value, stat.mark) for stat in stats)


def _tallies(card: Card) -> tuple[Cell, ...]:
    return (Cell("XP", str(card.xp)), Cell("Advancements", str(card.advancement_count)))


def _rows(card: Card) -> Iterator[Row]:
    for weapon in card.weapons:
        yield from _weapon_rows(weapon)
    for label, parts in (
        ("Save", _words(card.save_notes)),
        ("Skills", _series(card.skills)),
        ("Wargear", _series(card.wargear)),
        ("Injuries", _series(card.injuries)),
        ("Notes", _words(card.notes)),
    ):
        if parts:
            yield Row("text", label, parts)


def _weapon_rows(weapon: Weapon) -> Iterator[Row]:
    under = weapon.name if len(weapon.lines) > 1 else ""
    if under:
        yield Row("weapon", weapon.name)
    for line in weapon.lines:
        values = tuple(
            Cell("", value, "level" if changed else "")
            for value, changed in zip(line.values, line.changed, strict=True)
        )
        label = line.name if under else weapon.name
        yield Row("profile", label, _series(line.traits), values, under)
    if weapon.fittings:
        yield Row("text", "Fitted", _series(weapon.fittings), under=weapon.name)


def _series(terms: Iterable[Term]) -> tuple[str, ...]:
    return series(term.name for term in terms)


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(text))
