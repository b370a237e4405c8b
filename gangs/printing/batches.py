"""Bounding the work. Typst holds a whole document in memory, so it is given a batch at a time.

Work is weighed as the length of the JSON that Typst reads, with surcharges for what it finds slow.
A fighter with three weapons weighs about 4,000.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from msgspec import json
from msgspec.structs import replace

from gangs.printing.cards import Face
from gangs.printing.deck import Deck
from gangs.printing.roster import Roster

BATCH = 200_000
BATCH_CARDS, BATCH_STRIPS = 16, 12  # Each fills whole pages. Strips are the compact layout.
PART = 6 * BATCH
LEAST = BATCH // 8  # What a batch counts as, however little is in it.
BREAK = 80  # For each place where a card's text may break.
LETTER = 60  # For each letter of a word so long that it is broken by the letter.

_LONG_WORD = re.compile(r'[^\s"]{24,}')
T = TypeVar("T")


class Unprintable(ValueError):
    pass


@dataclass(frozen=True, slots=True)
class Part:
    """As many batches as one request may typeset."""

    number: int
    decks: tuple[Deck, ...]

    @property
    def gangs(self) -> str:
        first, last = self.decks[0].name, self.decks[-1].name
        return first if first == last else f"{first} to {last}"


def split(deck: Deck, size: str = "standard") -> list[Deck]:
    if deck.empty:
        return []
    most = BATCH_STRIPS if size == "compact" else BATCH_CARDS
    if weight(deck) <= BATCH and len(deck.faces) <= most:
        return [deck]
    for face in deck.faces:
        if weight(face) > BATCH:
            raise Unprintable(
                f"{face.name} carries more than can be printed. Leave that fighter out."
            )
    bare = replace(deck, faces=(), rosters=(), rules=())
    return [
        *(replace(bare, faces=faces) for faces in _packed(deck.faces, BATCH, most)),
        *(replace(bare, rosters=(piece,)) for whole in deck.rosters for piece in _pieces(whole)),
        *(replace(bare, rules=rules) for rules in _packed(deck.rules, BATCH // 4)),
    ]


def parts(decks: Iterable[Deck], size: str = "standard") -> list[Part]:
    batches = (batch for deck in decks for batch in split(deck, size))
    return [Part(n, part) for n, part in enumerate(_packed(batches, PART), start=1)]


def weight(thing: object) -> int:
    # A QR code is drawn, and would be taken for one long word.
    text = json.encode(replace(thing, qr="") if isinstance(thing, Deck) else thing).decode()
    size = len(text) + LETTER * sum(map(len, _LONG_WORD.findall(text)))
    if isinstance(thing, Deck):
        return max(size + sum(map(_breaks, thing.faces)), LEAST)
    return size + _breaks(thing) if isinstance(thing, Face) else size


def _breaks(face: Face) -> int:
    return BREAK * sum(len(row.parts) for row in face.rows if row.kind == "text")


def _pieces(roster: Roster) -> Iterator[Roster]:
    if weight(roster) <= BATCH // 6:
        yield roster
        return
    for entries in _packed(roster.entries, BATCH // 6):
        yield replace(roster, entries=entries, sections=())
    sections = [
        replace(section, items=items)
        for section in roster.sections
        for items in list(_packed(section.items, BATCH // 18)) or [()]
    ]
    for some in _packed(sections, BATCH // 6):
        yield replace(roster, entries=(), sections=some)


def _packed(things: Iterable[T], limit: int, most: int | None = None) -> Iterator[tuple[T, ...]]:
    """In order, in runs that weigh no more than `limit`, unless one thing alone does."""
    run: list[T] = []
    load = 0
    for thing in things:
        more = weight(thing)
        if run and (load + more > limit or len(run) == most):
            yield tuple(run)
            run, load = [], 0
        run.append(thing)
        load += more
    if run:
        yield tuple(run)
