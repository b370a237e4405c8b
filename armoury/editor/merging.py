"""Carrying a draft's changes over to a newer version of its parent."""

from typing import Any

from armoury.editor import documents, references
from armoury.schema.ruleset import Ruleset
from armoury.store.extending import Table, keyed

_ABSENT: Any = object()


def rebased(draft: Ruleset, old: Ruleset, new: Ruleset) -> Table:
    """Where both have changed the same thing, the draft wins."""
    ours, base, theirs = map(documents.in_full, (draft, old, new))
    merged: Table = _merge(base, ours, theirs)
    # What the draft removed stays removed, even from the parent's new entries.
    references.sweep(merged, documents.in_full(new), new)
    return merged | {"name": draft.name, "text": draft.text, "aliases": list(draft.aliases)}


def _merge(base: Any, ours: Any, theirs: Any) -> Any:
    if ours == base:
        return theirs
    sides = (base, ours, theirs)
    if all(isinstance(side, dict) for side in sides):
        return _merge_tables(*sides)
    if all(side == [] or (isinstance(side, list) and keyed(side)) for side in sides):
        return list(_merge_tables(*({row["key"]: row for row in side} for side in sides)).values())
    return ours


def _merge_tables(base: Table, ours: Table, theirs: Table) -> Table:
    reordered = [name for name in base if name in ours] != [name for name in ours if name in base]
    merged = {
        name: _merge(*(side.get(name, _ABSENT) for side in (base, ours, theirs)))
        for name in (ours | theirs if reordered else theirs | ours)
    }
    return {name: value for name, value in merged.items() if value is not _ABSENT}
