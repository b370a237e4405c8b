"""Reading what an older Turfbook stored, by taking it through each change of shape since.

docs/developers/changing-stored-data.md says when a step is needed, and how to write one.
"""

import copy
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

Table = dict[str, Any]

STAMP = "schema"
NEWER = "It comes from a newer Turfbook, so this one must be upgraded to open it."


class CannotUpgrade(ValueError):
    """The message begins with the field that holds the number: `schema: ...`."""


class TooNew(CannotUpgrade):
    pass


@dataclass(frozen=True)
class Chain:
    """Every change to one stored shape. The first step takes number 1 to 2, and so on.

    A step is pure: it is given its own copy of plain JSON, and returns that in the next shape.
    """

    steps: list[Callable[[Any], Any]] = field(default_factory=list)
    label: str = STAMP  # What a document calls its number.

    @property
    def latest(self) -> int:
        return len(self.steps) + 1

    def upgrade(self, document: Any, written: object) -> Any:
        if type(written) is not int or not 1 <= written <= self.latest:
            said = f"{self.label}: this Turfbook reads {self.label} {self.latest}, not"
            if type(written) is int and written > self.latest:
                raise TooNew(f"{said} {written}. {NEWER}")
            found = "none" if written is None else ascii(written)[:20]
            raise CannotUpgrade(f"{said} {found}. It must be a whole number, with no quotes.")
        for step in self.steps[written - 1 :]:
            try:
                document = step(copy.deepcopy(document))
            except (AttributeError, LookupError, TypeError, ValueError) as error:
                # An uploaded file meets the steps before anything has checked it.
                said = f"{self.label}: it does not have the shape of {self.label} {written}."
                raise CannotUpgrade(said) from error
        return document

    def read(self, stored: Table) -> Table:
        """In today's shape, and without its number. One that states none is number 1."""
        upgraded: Table = self.upgrade(_unstamped(stored), stored.get(STAMP, 1))
        return upgraded

    def stamped(self, document: Table) -> Table:
        """For storing a document that is in today's shape."""
        return document | {STAMP: self.latest} if self.steps else document


# Each step takes a whole ruleset, in which any field that has a default may be missing.
RULESET = Chain([])
ROLL = Chain([])


@dataclass(frozen=True)
class Fragment:
    """An entry that is kept outside any ruleset. It is put back in one to meet the same steps."""

    path: tuple[str, ...]  # Where a ruleset holds it. "*" is a list.

    def read(self, stored: Table) -> Table:
        node: Any = _unstamped(stored)
        for name in reversed(self.path):
            node = [node] if name == "*" else {"key": "custom", "name": "Custom", name: node}
        node = RULESET.upgrade(node, stored.get(STAMP, 1))
        for name in self.path:
            node = node[0 if name == "*" else name]
        return dict(node)

    def stamped(self, document: Table) -> Table:
        return RULESET.stamped(document)


HOUSE = Fragment(("houses", "*"))
FIGHTER_TYPE = Fragment(("houses", "*", "fighter_types", "*"))
ITEM = Fragment(("items", "*"))
SKILL = Fragment(("skills", "*"))
TERRITORY = Fragment(("turf", "territories", "*"))


def numbered(ruleset: Table) -> Table:
    """A whole ruleset in today's shape, for a version or a file, which state even number 1."""
    return {STAMP: RULESET.latest} | _unstamped(ruleset)


def newer_hint(fault: Exception) -> str:
    """A release may add a field without a new number, so an unknown one has two likely causes."""
    hint = " Unless the file was edited by hand, it comes from a newer Turfbook."
    return hint if "unknown field" in str(fault) else ""


def _unstamped(stored: Table) -> Table:
    return {name: value for name, value in stored.items() if name != STAMP}
