"""Everything that gets printed for one gang, as plain data."""

import re

from msgspec import Struct

from gangs.printing import cards, roster
from gangs.printing.cards import Face, Heading
from gangs.printing.roster import Roster
from gangs.sheet import Sheet

STEEL = "#8a939b"


class Deck(Struct, frozen=True):
    name: str
    colour: str
    headings: tuple[Heading, ...]
    faces: tuple[Face, ...]
    roster: Roster

    @property
    def value_columns(self) -> int:
        return sum(len(heading.columns) for heading in self.headings)


def build(sheet: Sheet) -> Deck:
    return Deck(
        name=sheet.name,
        colour=sheet.colour if re.fullmatch(r"#[0-9a-fA-F]{6}", sheet.colour) else STEEL,
        headings=cards.headings(sheet),
        faces=tuple(cards.faces(sheet)),
        roster=roster.build(sheet),
    )
