"""Applying a report: every consequence for every gang, or none."""

from django.db import transaction

from campaigns import battle_access, previews
from campaigns.actions import captives, drafts
from campaigns.models import Cycle
from campaigns.previews import Preview
from campaigns.rules.aftermath import Share
from campaigns.rules.report import Report
from gangs.actions import effects
from gangs.ledger.door import Call, Write, write
from gangs.models import Event, Fighter
from gangs.rules.problems import Impossible


def apply_report(*, call: Call, draft_id: str, seen: str = "") -> Event:
    """`seen` is the digest of the preview that the caller agreed to."""
    draft = battle_access.find_draft(draft_id)
    gang_ids = draft.gangs.values_list("id", flat=True)
    with write(call, "battle", gang_ids, campaign_id=draft.campaign_id or "") as w:
        draft = battle_access.find_draft(draft_id, lock=True)
        battle_access.require_reporter(draft, w.rosters, call.actor.pk)
        drafts.require_unapplied(draft)
        preview = previews.build(draft, w.rosters)
        if not draft.told or preview.dice.waiting:
            raise Impossible("This report is not finished. Reload the page to see what is left.")
        if seen and seen != preview.digest:
            raise Impossible(
                "The report or one of its gangs has changed since this preview. "
                "Reload the page to see what would happen now."
            )
        w.require(preview.problems)
        w.dice = preview.dice
        _write_down(w, preview)
        for share in preview.aftermath.shares:
            if share.force.gang_id:
                _settle(w, share)
        captives.take_captive(w, preview)
        shared = bool(draft.campaign_id)
        return w.record(f"{preview.battle.headline}.", details=preview.details, shared=shared)


@transaction.atomic
def report_battle(*, call: Call, report: Report, campaign_id: str = "") -> Event:
    """A whole report in one step. The site throws whatever `call` has not typed."""
    opponent = next((side.name for side in report.sides if not side.gang_id), "")
    draft = drafts.start_report(
        call=call, gang_ids=report.gang_ids, campaign_id=campaign_id, opponent=opponent
    )
    drafts.tell_outcome(call=call, draft_id=draft.id, report=report)
    drafts.roll_dice(call=call, draft_id=draft.id)
    return apply_report(call=call, draft_id=draft.id)


def _write_down(w: Write, preview: Preview) -> None:
    battle = preview.battle
    battle.reporter_name = w.call.actor.get_username()
    battle.cycle = Cycle.objects.filter(campaign_id=w.campaign_id).order_by("number").last()
    w.add(battle)
    for side in preview.sides:
        w.add(side)


def _settle(w: Write, share: Share) -> None:
    roster = w.rosters[share.force.gang_id]
    gang = roster.gang
    gang.credits += share.credits
    gang.reputation += share.reputation
    gang.turf_size += share.turf_size
    gang.rarity = 0
    for fighter in share.recovered:
        roster.get(Fighter, fighter.id).recovery = ""
    acting = {fighter.id for fighter in share.acting}
    for row in roster.all(Fighter):
        row.has_action = row.id in acting
    for outcome in share.crew:
        row = roster.get(Fighter, outcome.fighter.id)
        row.battles += 1
        row.kills += outcome.kills
        row.xp += sum(award.xp for award in outcome.awards)
        for harm in outcome.harms:
            effects.harm(w, roster, row, harm, gear_recovered=share.force.held_field)
