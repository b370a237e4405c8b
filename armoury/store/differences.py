"""How one ruleset differs from another, in a player's words. Either may be an unchecked draft."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from msgspec import Struct

from armoury.schema.entries import Span
from armoury.schema.metadata import About, described
from armoury.schema.ruleset import Ruleset
from armoury.store.phrasing import Phrases, stated

Kind = Literal["added", "changed", "removed"]
Step = tuple[str, str]  # A field or a key, and its name on the page.

GENERAL = "General"
# These say which ruleset it is, and nothing of how it plays.
_IDENTITY = {"key", "name", "aliases", "text", "credit", "extends", "schema"}


@dataclass(frozen=True)
class Difference:
    kind: Kind
    path: tuple[str, ...]  # Fields and keys: ("houses", "escher", "prices", "lasgun").
    section: str  # "Houses"
    entry: str  # "Escher"
    detail: str  # "Prices › Lasgun", or nothing if a whole entry came or went.
    before: str = ""
    after: str = ""

    @property
    def text(self) -> str:
        subject = ", ".join(filter(None, (self.entry, self.detail)))
        if self.kind == "changed":
            return f"{subject}: {self.before} → {self.after}"
        return f"{subject}: {self.kind}"

    def __str__(self) -> str:
        return self.text


def between(old: Ruleset, new: Ruleset) -> list[Difference]:
    """In the order of the ruleset, with its loose settings first."""
    comparison = _Comparison(Phrases(old), Phrases(new))
    found = [
        difference
        for field, about in described(Ruleset).items()
        if field not in _IDENTITY
        for difference in comparison.values(
            ((field, about.short),), about, getattr(old, field), getattr(new, field)
        )
    ]
    return sorted(found, key=lambda difference: difference.section != GENERAL)


@dataclass(frozen=True)
class _Comparison:
    was: Phrases
    now: Phrases

    def values(
        self, at: tuple[Step, ...], field: About, old: Any, new: Any
    ) -> Iterator[Difference]:
        if old == new:
            return
        if isinstance(old, Struct) and isinstance(new, Struct):
            yield from self._records(at, old, new)
        elif isinstance(old, dict) and isinstance(new, dict):
            yield from self._mappings(at, field, old, new)
        elif _holds_records(old, new):
            yield from self._lists(at, field, old, new)
        elif isinstance(new, Struct):
            yield _at(at, "added", after=self.now.summary(new))
        elif isinstance(old, Struct):
            yield _at(at, "removed")
        else:
            yield _at(at, "changed", self.was.value(field, old), self.now.value(field, new))

    def _records(self, at: tuple[Step, ...], old: Struct, new: Struct) -> Iterator[Difference]:
        if isinstance(old, Span) and isinstance(new, Span) and old.rolls != new.rolls:
            yield _at((*at, ("rolls", "Rolls")), "changed", old.rolls, new.rolls)
        for field in stated(old) | stated(new):
            about = described(type(new))[field]
            inner = (*at, (field, about.short))
            yield from self.values(inner, about, getattr(old, field), getattr(new, field))

    def _mappings(
        self, at: tuple[Step, ...], field: About, old: dict[str, Any], new: dict[str, Any]
    ) -> Iterator[Difference]:
        for key in self.now.in_order(field, old | new):
            inner = (*at, (key, (self.now if key in new else self.was).name(field, key)))
            if key not in old:
                yield _at(inner, "added", after=self.now.cell(field, key, new[key]))
            elif key not in new:
                yield _at(inner, "removed", self.was.cell(field, key, old[key]))
            elif isinstance(new[key], Struct):
                yield from self.values(inner, field, old[key], new[key])
            elif old[key] != new[key]:
                before = self.was.cell(field, key, old[key])
                yield _at(inner, "changed", before, self.now.cell(field, key, new[key]))

    def _lists(
        self, at: tuple[Step, ...], field: About, old: Sequence[Struct], new: Sequence[Struct]
    ) -> Iterator[Difference]:
        before, after = _identified(old), _identified(new)
        for step, record in (before | after).items():
            inner = (*at, (step, getattr(record, "name", "") or step))
            yield from self.values(inner, field, before.get(step), after.get(step))
        was, now = [key for key in before if key in after], [key for key in after if key in before]
        if was != now:
            orders = (", ".join(getattr(after[k], "name", k) for k in keys) for keys in (was, now))
            yield _at((*at, ("order", "Order")), "changed", *orders)


def _holds_records(old: object, new: object) -> bool:
    if not (isinstance(old, tuple) and isinstance(new, tuple)):
        return False
    return isinstance((old or new)[0], Struct)


def _identified(records: Sequence[Struct]) -> dict[str, Struct]:
    """By key, name or rolls, so that one row added does not shift all that follow it."""
    found: dict[str, Struct] = {}
    for number, record in enumerate(records, 1):
        marks = (getattr(record, field, "") for field in ("key", "name", "reason", "line", "rolls"))
        mark = next(filter(None, marks), "")
        found[mark if mark and mark not in found else f"Row {number}"] = record
    return found


def _at(steps: tuple[Step, ...], kind: Kind, before: str = "", after: str = "") -> Difference:
    names = [name for _, name in steps]
    section, entry, *rest = names if len(names) > 1 else (GENERAL, *names)
    path = tuple(step for step, _ in steps)
    if path[2:3] == ("profiles",) and len(rest) > 2:  # A profile's name is enough to place it.
        rest = [name for name in rest[1:] if name not in (entry, "Values")]
    return Difference(kind, path, section, entry, " › ".join(rest), before, after)
