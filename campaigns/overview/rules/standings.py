"""Gangs rank by Reputation, then by rating, unless their campaign says otherwise."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Protocol, TypeVar


class Contender(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def reputation(self) -> int: ...
    @property
    def rating(self) -> int: ...


C = TypeVar("C", bound=Contender)


def ranked(gangs: Iterable[C], by: Sequence[str] = ("reputation", "rating")) -> list[tuple[int, C]]:
    """Each gang with its place. Gangs that are level share one, and are listed by name."""
    figures = attrgetter(*by)
    order = sorted(sorted(gangs, key=lambda gang: gang.name.casefold()), key=figures, reverse=True)
    places: dict[object, int] = {}
    return [(places.setdefault(figures(gang), place), gang) for place, gang in enumerate(order, 1)]
