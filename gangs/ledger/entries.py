"""Each gang's line for an event, worked out from the rows that changed."""

from collections.abc import Iterable
from typing import Any

from gangs.ledger.changes import Change, moved
from gangs.models import Entry, Event, Fighter
from gangs.roster import Roster


def entry(event: Event, roster: Roster, changes: Iterable[Change]) -> Entry:
    gang = roster.gang
    line = Entry(
        event=event, gang=gang, gang_name=gang.name, by_owner=roster.is_owner, balance=gang.credits
    )
    fighters: set[str] = set()
    for change in changes:
        rows = [row for row in (change["before"], change["after"]) if row]
        if change["id"] == gang.id:
            for amount in gang.AMOUNTS:
                setattr(line, amount, moved(change, amount))
        elif rows[0].get("gang_id") != gang.id:
            continue
        elif change["model"] == Fighter._meta.label_lower:
            fighters.add(change["id"])
            if xp := moved(change, "xp"):
                line.xp[change["id"]] = xp
        else:
            fighters.update(filter(None, (_bearer(roster, row) for row in rows)))
    line.fighters = " ".join(sorted(fighters))
    return line


def standing_overrides(gang_id: str) -> list[dict[str, Any]]:
    """What the gang's page says was overridden."""
    events = Event.objects.standing().filter(entries__gang_id=gang_id).exclude(override="")
    fields = ("ref", "text", "override", "overruled", "actor_name")
    return [dict(row) for row in events.order_by("id").values(*fields)]


def _bearer(roster: Roster, row: dict[str, Any]) -> str | None:
    weapon = roster.parts.get(row.get("weapon_id") or "")
    return row.get("fighter_id") or getattr(weapon, "fighter_id", None)
