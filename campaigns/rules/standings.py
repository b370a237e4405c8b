"""Gangs rank by Reputation, then by rating."""

from collections.abc import Iterable
from typing import Protocol, TypeVar


class Contender(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def reputation(self) -> int: ...
    @property
    def rating(self) -> int: ...


C = TypeVar("C", bound=Contender)


def ranked(gangs: Iterable[C]) -> list[tuple[int, C]]:
    """Each gang with its place. Gangs that are level share one, and are listed by name."""
    order = sorted(gangs, key=lambda gang: (-gang.reputation, -gang.rating, gang.name.casefold()))
    places: dict[tuple[int, int], int] = {}
    return [
        (places.setdefault((gang.reputation, gang.rating), place), gang)
        for place, gang in enumerate(order, start=1)
    ]
