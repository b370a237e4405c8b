"""Later events that would break a rule, were earlier ones undone from under them."""

import copy
from collections import Counter
from collections.abc import Mapping

from gangs.ledger.changes import altered, model_of, restored, rewind
from gangs.models import Event, Gang, Item, Part
from gangs.roster import Roster
from gangs.rules import check, shop
from gangs.rules.state import GangState


def culprit(gang: Gang, chosen: Mapping[int, Event]) -> Event | None:
    """Such as the purchase that took a sold weapon's slot. Rehearsed on copies of the rows."""
    later = (
        Event.objects.standing()
        .filter(entries__gang=gang, entries__event_id__gt=min(chosen))
        .exclude(id__in=chosen)
        .order_by("-id")
    )
    if not later.exists():
        return None
    roster = Roster.open(copy.copy(gang), None).load()
    now = _breaches(roster.state())
    for event_id in sorted(chosen, reverse=True):
        _rehearse(roster, chosen[event_id])
    after = roster.state()
    changes = (change for event in chosen.values() for change in event.changes)
    if any(change["id"] == gang.id and "rarity" in altered(change) for change in changes):
        for event in later:
            if _bought_too_rare(after, event):
                return event
    if fresh := _breaches(after) - now:
        # One that outlasts every later event was there before, and was allowed then.
        for event in later:
            _rehearse(roster, event)
            if fresh - (_breaches(roster.state()) - now):
                return event
    return None


def _breaches(gang: GangState) -> Counter[tuple[str, str]]:
    """Debt is left to `dependence`, which follows the amounts."""
    found = (problem for problem in check.problems(gang) if not problem.unfinished)
    return Counter((p.code, p.fighter_id) for p in found if p.code != "over-budget")


def _rehearse(roster: Roster, event: Event) -> None:
    gang = roster.gang
    for change in reversed(event.changes):
        row = gang if change["id"] == gang.id else roster.parts.get(change["id"])
        if change["before"] is None:
            roster.parts.pop(change["id"], None)
        elif row:
            rewind(row, change)
        elif change["after"] is None:
            part = restored(change)
            if isinstance(part, Part) and part.gang_id == gang.id:
                roster.parts[part.id] = part


def _bought_too_rare(gang: GangState, event: Event) -> bool:
    if event.override:
        return False
    added = (c["after"] for c in event.changes if model_of(c) is Item and c["before"] is None)
    keys = (row["key"] for row in added if row["gang_id"] == gang.id and not row["issued"])
    offers = (shop.offer(gang, item) for key in keys if (item := gang.ruleset.item.get(key)))
    return any(offer and offer.rarity > gang.rarity for offer in offers)
