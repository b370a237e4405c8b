"""Filling in a report. A draft is working state, so none of this records an event."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from django.core.exceptions import PermissionDenied
from django.db import transaction

from armoury.dice import Dice
from campaigns import battle_access, previews, seam
from campaigns.models import Battle, Draft
from campaigns.previews import Rosters
from campaigns.rules import aftermath, report_checks
from campaigns.rules.report import UNNAMED, Force, Report
from gangs import access
from gangs.ledger.door import Call
from gangs.rules.problems import Impossible

APPLIED = "This report has already been applied."


@transaction.atomic
def start_report(
    *, call: Call, gang_ids: Sequence[str], campaign_id: str = "", opponent: str = ""
) -> Draft:
    """Outside a campaign, one gang fights `opponent`.

    An unfinished report of the same gangs is resumed, so that two players fill in one report and
    starting again is no way to roll again.
    """
    if campaign_id:
        seam.lock(campaign_id)
    elif len(gang_ids) != 1:
        raise Impossible("Outside a campaign, a report is for one gang.")
    rosters = battle_access.open_rosters(gang_ids, call.actor.pk)
    if set(gang_ids) != set(rosters) or not all(roster.may_read for roster in rosters.values()):
        raise Impossible(access.NOT_FOUND)
    sides = [Force(gang_id, name=rosters[gang_id].gang.name) for gang_id in gang_ids]
    if not campaign_id:
        sides.append(Force(name=opponent or UNNAMED))
    draft = Draft(campaign_id=campaign_id or None, editor=call.actor)
    draft.report = Report(tuple(sides))
    report_checks.check_sides(draft.report, previews.states(draft, rosters))
    battle_access.require_reporter(draft, rosters, call.actor.pk)
    for begun in Draft.objects.unapplied().filter(campaign=draft.campaign_id, gangs=gang_ids[0]):
        if set(begun.report.gang_ids) == set(gang_ids):
            return begun
    draft.save()
    draft.gangs.set(roster.gang for roster in rosters.values())
    return draft


def choose_crews(
    *, call: Call, draft_id: str, crews: Mapping[str, Sequence[str]], revision: int | None = None
) -> Draft:
    """`crews` holds each gang's fighters. Those who stay keep what was said of them."""
    with _revising(call, draft_id) as (draft, rosters):
        _revise(call, draft, rosters, draft.report.with_crews(crews), revision)
        draft.save()
        return draft


def tell_outcome(
    *, call: Call, draft_id: str, report: Report, revision: int | None = None
) -> Draft:
    with _revising(call, draft_id) as (draft, rosters):
        begun = draft.report.sides
        if [side.gang_id for side in report.sides] != [side.gang_id for side in begun]:
            raise Impossible("A report's gangs cannot change. Discard it and start another.")
        named = (replace(new, name=old.name) for new, old in zip(report.sides, begun, strict=True))
        _revise(call, draft, rosters, Report(tuple(named)), revision)
        draft.told = True
        draft.save()
        return draft


def roll_dice(*, call: Call, draft_id: str, wait: bool = False) -> Draft:
    """Keeps what was typed. The site throws the rest, unless it is to `wait` for real dice.

    A typed roll may be corrected. One that the site made stands, even while it is not needed.
    """
    with _revising(call, draft_id) as (draft, rosters):
        kept = {
            key: roll
            for key, roll in previews.kept_rolls(draft, rosters).items()
            if roll.by_site or key not in call.rolls
        }
        site_only = previews.site_dice_only(rosters)
        dice = Dice(typed=call.rolls, kept=kept, rng=call.rng, site_only=site_only, waits=wait)
        aftermath.resolve(draft.report, previews.states(draft, rosters), dice)
        draft.rolls = kept | {key: r for key, r in dice.rolls.items() if r.shows is not None}
        draft.save()
        return draft


def discard_report(*, call: Call, draft_id: str) -> Draft:
    with _revising(call, draft_id) as (draft, _):
        if not may_discard(draft, call.actor.pk):
            raise PermissionDenied(
                "The site has rolled dice for this report, so only an arbiter may discard it."
            )
        draft.delete()
        return draft


def may_discard(draft: Draft, user_id: int | None) -> bool:
    rolled = any(roll.by_site for roll in draft.rolls.values())
    return not (rolled and draft.campaign_id) or battle_access.is_arbiter(draft, user_id)


def require_unapplied(draft: Draft) -> None:
    if Battle.objects.filter(id=draft.id).exists():
        raise Impossible(APPLIED)


@contextmanager
def _revising(call: Call, draft_id: str) -> Iterator[tuple[Draft, Rosters]]:
    with transaction.atomic():
        draft = battle_access.find_draft(draft_id, lock=True)
        rosters = battle_access.open_rosters(draft.report.gang_ids, call.actor.pk)
        battle_access.require_reporter(draft, rosters, call.actor.pk)
        require_unapplied(draft)
        yield draft, {gang_id: roster.load() for gang_id, roster in rosters.items()}


def _revise(
    call: Call, draft: Draft, rosters: Rosters, report: Report, revision: int | None
) -> None:
    report_checks.check(report, previews.states(draft, rosters))
    if report == draft.report:
        return
    # One's own older page, reached by going back, may overwrite. Someone else's work may not go.
    if revision not in (None, draft.revision) and draft.editor_id != call.actor.pk:
        raise Impossible(
            f"{draft.editor or 'Someone'} has changed this report since you opened it. "
            "Reload the page to see their version."
        )
    draft.report, draft.editor = report, call.actor
    draft.revision += 1
