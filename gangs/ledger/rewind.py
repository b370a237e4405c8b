"""Rows as they used to be, found by taking events off copies of them. Nothing here is saved."""

import copy
from collections.abc import Callable
from dataclasses import replace
from typing import TypeGuard, TypeVar

from gangs.ledger.snapshots import restored, rewind
from gangs.models import Event, Part, Row
from gangs.roster import Roster

R = TypeVar("R", bound=Row)


def copy_of(roster: Roster) -> Roster:
    parts = {key: copy.copy(row) for key, row in roster.parts.items()}
    return replace(roster, gang=copy.copy(roster.gang), parts=parts)


def rewind_rows(rows: dict[str, R], event: Event, belongs: Callable[[Row], TypeGuard[R]]) -> None:
    """A row that the event removed comes back if it `belongs` among these."""
    for change in reversed(event.changes):
        if change["before"] is None:
            rows.pop(change["id"], None)
        elif row := rows.get(change["id"]):
            rewind(row, change)
        elif change["after"] is None and belongs(removed := restored(change)):
            rows[removed.id] = removed


def rewind_row(row: Row, event: Event) -> None:
    for change in event.changes:
        if change["id"] == row.id and change["before"] and change["after"]:
            rewind(row, change)


def rewind_roster(roster: Roster, event: Event) -> None:
    def is_its_part(row: Row) -> TypeGuard[Part]:
        return isinstance(row, Part) and row.gang_id == roster.gang.id

    rewind_row(roster.gang, event)
    rewind_rows(roster.parts, event, is_its_part)
