"""The parts that every section of a ruleset is built from."""

from collections.abc import Iterable
from typing import TypeVar

import msgspec


class Record(
    msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True
):
    pass


class Entry(Record, frozen=True, kw_only=True):
    key: str
    name: str
    text: str = ""
    aliases: tuple[str, ...] = ()


class Span(Record, frozen=True, kw_only=True):
    """A row of a dice table."""

    low: int
    high: int

    @property
    def rolls(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


S = TypeVar("S", bound=Span)


def row_for(table: Iterable[S], roll: int) -> S:
    """Validation leaves no gaps in a table, so every possible roll has a row."""
    return next(row for row in table if row.low <= roll <= row.high)


class Escape(Record, frozen=True, kw_only=True):
    """A D6 for a captive who can cut themselves loose, which uses the item up."""

    injured_on: int
    unharmed_on: int


class Perks(Record, frozen=True, kw_only=True):
    """What a skill, trait or item does between battles."""

    avoids_capture_on: int | None = None
    escape: Escape | None = None
    capture_bonus: int = 0  # For each enemy left caught by the weapon.
    mentors: bool = False
    reward: str = ""  # Dice for credits after a battle.
    turf_bonus: int = 0  # Added to the die when working the turf.
    rarity_bonus: int = 0
    free_search: bool = False  # Trades without using a post-battle action.
    discount: int = 0
    discount_floor: int = 0
    doc_reroll: bool = False
    expendable: bool = False  # Struck off when a battle uses it up.
    burns_out_on: int | None = None  # After use, a D6 this low destroys it.
