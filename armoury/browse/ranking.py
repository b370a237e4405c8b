"""Ordering and comparing weapons by values that are written as on a card."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from armoury.browse.equipment import DASH, ItemFacts
from armoury.schema.ruleset import Column

NAME, PRICE = "name", "price"
COLUMN = "by-"  # Keeps a column's key apart from those two.
_NUMBER = re.compile(r"[+-]?\d+(?:\.\d+)?")
_PLAIN = re.compile(r'[+-]?\d+(?:\.\d+)?["+]?(?:/\d+)?')

Merit = tuple[float, ...]


@dataclass(frozen=True)
class Cell:
    value: str
    best: bool


def merit(column: Column, written: str) -> Merit | None:
    """Lower is better. None for what is no plain number, such as S+1, T or no value at all."""
    if written == DASH and column.signed:
        return (0,)
    return _numbers(column, written) if _PLAIN.fullmatch(written) else None


def ordered(weapons: Sequence[ItemFacts], columns: Sequence[Column], sort: str) -> list[ItemFacts]:
    """Best or cheapest first, or the reverse after a minus. What has no number always goes last."""
    by, backwards = sort.removeprefix("-"), sort.startswith("-")
    named = sorted(weapons, key=lambda weapon: weapon.name.casefold())
    column = next((column for column in columns if COLUMN + column.key == by), None)
    if column is None and by != PRICE:
        return named[::-1] if backwards else named

    def place(weapon: ItemFacts) -> tuple[int, Merit]:
        if column:
            tier, best = min(_place(column, each.values[column.key]) for each in weapon.profiles)
        else:
            tier, best = (1, ()) if weapon.cheapest is None else (0, (weapon.cheapest,))
        return tier, tuple(-number for number in best) if backwards else best

    return sorted(named, key=place)


def compared(column: Column, values: Sequence[str]) -> list[Cell]:
    """The best is marked only where it beats another: S+1 is neither above nor below 4."""
    merits = [merit(column, value) for value in values]
    known = {each for each in merits if each is not None}
    best = min(known) if len(known) > 1 else ()
    return [Cell(value, each == best) for value, each in zip(values, merits, strict=True)]


def _place(column: Column, written: str) -> tuple[int, Merit]:
    if (plain := merit(column, written)) is not None:
        return 0, plain
    return (2, ()) if written == DASH else (1, _numbers(column, written) or (0,))


def _numbers(column: Column, written: str) -> Merit:
    sign = -1 if column.better == "higher" else 1
    return tuple(sign * float(number) for number in _NUMBER.findall(written))
