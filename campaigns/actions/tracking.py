"""Tracking a battle. Taps are working state: no gang changes until the report is applied."""

from collections.abc import Iterable

from django.core.exceptions import PermissionDenied

from campaigns import previews
from campaigns.actions import revisions
from campaigns.models import Draft, TapRecord
from campaigns.previews import Rosters
from campaigns.rules import report_checks, scenarios
from campaigns.rules.report import Gangs
from campaigns.rules.tracker import ending, fighters, fold, tray
from campaigns.rules.tracker.state import Crew, Table, Tactic
from gangs.ledger.door import Call
from gangs.rules.problems import Impossible

MOST_TAPS = 3_000


def begin(*, call: Call, draft_id: str) -> Draft:
    """From now until the battle ends, the draft's links lead to the tracker."""
    with revisions.revising(call, draft_id) as (draft, rosters):
        draft.tracking = not table_of(draft, previews.states(draft, rosters)).ended
        draft.save()
        return draft


def tap(*, call: Call, draft_id: str, kind: str, subject: str = "", value: str = "") -> Table:
    """A repeated token, or a tap that would change nothing, is not added."""
    with revisions.revising(call, draft_id) as (draft, rosters):
        gangs, records = previews.states(draft, rosters), list(draft.taps.all())
        table = _folded(draft, gangs, records)
        if any(record.token == call.token for record in records):
            return table
        if len(records) >= MOST_TAPS and kind != fold.END:
            raise Impossible(f"The tracker holds {MOST_TAPS:,} taps. End the battle to go on.")
        if kind == fold.ROLL:
            dice = tray.on_offer(scenarios.ruleset_of(draft.report, gangs))
            value = dice[fighters.one_of(subject, dice)](call.rng)
        new = TapRecord(draft=draft, number=len(records) + 1, token=call.token)
        new.author, new.kind, new.subject, new.value = call.actor.username, kind, subject, value
        _require_own_card(table, rosters, new)
        new.text = fold.apply(table, new.tap)
        if not new.text:
            return table
        new.save()
        table = _folded(draft, gangs, [*records, new])
        if kind == fold.END:
            revisions.revise(call, draft, rosters, ending.fill(draft.report, table))
        if kind == fold.END or draft.tracking == table.ended:
            draft.tracking = not table.ended
            draft.save()
        return table


def table_of(draft: Draft, gangs: Gangs) -> Table:
    return _folded(draft, gangs, draft.taps.all())


def may_see(card: Tactic, crew: Crew, rosters: Rosters, username: str) -> bool:
    holder = crew.gang and rosters[crew.gang.id].is_owner
    return card.played or card.author == username or bool(holder)


def _folded(draft: Draft, gangs: Gangs, records: Iterable[TapRecord]) -> Table:
    report = draft.report
    report_checks.check(report, gangs)
    return fold.fold(report, gangs, [(record.tap, record.text) for record in records])


def _require_own_card(table: Table, rosters: Rosters, new: TapRecord) -> None:
    cards = ((card, crew) for crew in table.crews for card in crew.tactics)
    for card, crew in cards if new.kind == fold.PLAY else ():
        if card.ref == new.value and not may_see(card, crew, rosters, new.author):
            raise PermissionDenied(f"Only {crew.name} may play that card.")
