"""Tracking a battle. Taps are working state: no gang changes until the report is applied."""

from collections.abc import Iterable

import msgspec
from django.core.exceptions import PermissionDenied

from campaigns.battle_rules.registry import rules_for
from campaigns.battles.actions import revisions
from campaigns.battles.rules import report_checks
from campaigns.battles.rules.report import Gangs, Report
from campaigns.battles.selectors import previews
from campaigns.battles.selectors.previews import Rosters
from campaigns.models import Draft, TapRecord
from campaigns.tracker.rules import ending, fold, staleness
from campaigns.tracker.rules.staleness import Sight
from campaigns.tracker.rules.table import BaseBattleState, BaseCrew, Tactic, one_of
from gangs.ledger.write import ActionRequest
from gangs.rules.problems import Impossible

MOST_TAPS = 3_000


def begin(*, call: ActionRequest, draft_id: str) -> Draft:
    """From now until the battle ends, the draft's links lead to the tracker."""
    with revisions.revising(call, draft_id) as (draft, rosters):
        draft.tracking = not table_of(draft, previews.states(draft, rosters)).ended
        draft.save()
        return draft


def tap(
    *,
    call: ActionRequest,
    draft_id: str,
    kind: str,
    subject: str = "",
    value: str = "",
    sight: Sight | None = None,
    serial: int = 0,
) -> BaseBattleState:
    """A repeated token, or a tap that would change nothing, is not added.

    With the `sight` that its phone had, a stale tap is refused. `serial` orders that phone's taps.
    A phone that never heard whether a tap arrived takes it back with its `origin` as the `value`.
    """
    with revisions.revising(call, draft_id) as (draft, rosters):
        gangs, records = previews.states(draft, rosters), list(draft.taps.all())
        table = _folded(draft, gangs, records)
        if any(record.token == call.token for record in records):
            return table
        if len(records) >= MOST_TAPS and kind != fold.END:
            raise Impossible(f"The tracker holds {MOST_TAPS:,} taps. End the battle to go on.")
        if kind == fold.ROLL:
            dice = rules_for(table.ruleset).dice(table.ruleset)
            value = dice[one_of(subject, dice)](call.rng)
        recalling = kind == fold.TAKE_BACK and not subject and bool(value)
        if recalling:
            subject = next((str(r.number) for r in records if r.origin == value), "")
        new = TapRecord(draft=draft, number=len(records) + 1, token=call.token, serial=serial)
        new.author, new.kind, new.subject, new.value = call.actor.username, kind, subject, value
        new.phone = sight.phone if sight else ""
        _require_own_card(table, rosters, new)
        _require_in_order(records, new)
        new.text = staleness.apply(table, new.tap, sight) if sight else fold.apply(table, new.tap)
        # A recall is kept even so, to turn away a tap that is still on its way.
        if not (new.text or recalling):
            return table
        table = _folded(draft, gangs, [*records, new])
        if kind == fold.END:
            new.findings = msgspec.to_builtins(ending.findings(table))
            revisions.revise(call, draft, rosters, report_so_far(draft, gangs))
        new.save()
        if new.text and (kind == fold.END or draft.tracking == table.ended):
            draft.tracking = not table.ended
            draft.save()
        return table


def table_of(draft: Draft, gangs: Gangs) -> BaseBattleState:
    return _folded(draft, gangs, draft.taps.all())


def report_so_far(draft: Draft, gangs: Gangs) -> Report:
    """As it would be if the battle ended now."""
    records = list(draft.taps.all())
    table = _folded(draft, gangs, records)
    return ending.fill(draft.report, table, _last_findings(draft, gangs, records))


def may_see(card: Tactic, crew: BaseCrew, rosters: Rosters, username: str) -> bool:
    holder = crew.gang and rosters[crew.gang.id].is_owner
    return card.played or card.author == username or bool(holder)


def _folded(draft: Draft, gangs: Gangs, records: Iterable[TapRecord]) -> BaseBattleState:
    report = draft.report
    report_checks.check(report, gangs)
    return fold.fold(report, gangs, [(record.tap, record.text) for record in records])


def _require_own_card(table: BaseBattleState, rosters: Rosters, new: TapRecord) -> None:
    cards = ((card, crew) for crew in table.crews for card in crew.tactics)
    for card, crew in cards if new.kind == fold.PLAY else ():
        if card.ref == new.value and not may_see(card, crew, rosters, new.author):
            raise PermissionDenied(f"Only {crew.name} may play that card.")


def _require_in_order(records: list[TapRecord], new: TapRecord) -> None:
    if new.phone and any(r.phone == new.phone and r.serial > new.serial for r in records):
        raise staleness.Stale("It arrived after a later tap from the same phone.")


def _last_findings(draft: Draft, gangs: Gangs, records: list[TapRecord]) -> Report | None:
    for record in reversed(records):
        if record.kind != fold.END:
            continue
        if record.findings:
            return msgspec.convert(record.findings, Report)
        # Stored before endings kept their findings.
        return ending.findings(_folded(draft, gangs, records[: record.number]))
    return None
