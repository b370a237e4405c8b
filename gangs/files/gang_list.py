"""A gang list as it was typed, whatever kind of file held it, and the limits on one."""

from dataclasses import dataclass

MOST_MEGABYTES = 5
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
MOST_FIGHTERS = 500
MOST_ENTRIES = 100  # In each of a fighter's lists.
LONGEST_NAME = 100


class Unreadable(Exception):
    """A file that cannot be priced. The message names the cause."""


@dataclass(frozen=True, slots=True)
class ListedFighter:
    name: str
    type: str
    equipment: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    advancements: tuple[str, ...] = ()
    injuries: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class GangList:
    name: str
    ruleset: str
    house: str
    fighters: tuple[ListedFighter, ...]
