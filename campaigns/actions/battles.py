"""Applying a report: every consequence for every gang, or none."""

from django.db import transaction

from campaigns import battle_access, previews
from campaigns.actions import captives, drafts, ending, fixtures, revisions, turf
from campaigns.models import Campaign, Capture, Cycle, Draft
from campaigns.previews import Preview
from campaigns.rules.aftermath import Share
from campaigns.rules.report import Report
from gangs.actions import effects, trading
from gangs.ledger.door import Call, Write, write
from gangs.models import Event, Fighter
from gangs.rules.problems import Impossible
from gangs.rules.wording import listed


def apply_report(*, call: Call, draft_id: str, seen: str = "") -> Event:
    """`seen` is the digest of the preview that the caller agreed to."""
    draft = battle_access.find_draft(draft_id)
    gang_ids = draft.gangs.values_list("id", flat=True)
    with write(call, "battle", gang_ids, campaign_id=draft.campaign_id or "") as w:
        draft = battle_access.find_draft(draft_id, lock=True)
        battle_access.require_reporter(draft, w.rosters, call.actor.pk)
        campaign = draft.campaign
        revisions.require_running(draft)
        revisions.require_unapplied(draft)
        preview = previews.build(draft, w.rosters)
        require_ready(draft, preview, seen)
        if owing := battle_access.yet_to_confirm(draft, w.rosters, preview.digest):
            names = listed(w.rosters[gang_id].gang.name for gang_id in owing)
            raise Impossible(f"{names} must confirm the report first.")
        w.require(preview.problems)
        w.dice = preview.dice
        _write_down(w, preview)
        sequel = _move_campaign(w, campaign, preview) if campaign else []
        for share in preview.aftermath.shares:
            if share.force.gang_id:
                _settle(w, share)
        captives.take_captive(w, preview)
        details = [*preview.details, *sequel]
        event = w.record(f"{preview.battle.headline}.", details=details, shared=bool(campaign))
        # If it is undone, it must be confirmed afresh.
        draft.event_ref, draft.agreed, draft.awaiting = event.ref, "", []
        draft.settled_by = preview.battle
        draft.save()
        return event


def require_ready(draft: Draft, preview: Preview, seen: str) -> None:
    if not draft.told or preview.dice.waiting:
        raise Impossible("This report is not finished. Reload the page to see what is left.")
    if seen and seen != preview.digest:
        raise Impossible(
            "The report or one of its gangs has changed since this preview. "
            "Reload the page to see what would happen now."
        )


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


def _move_campaign(w: Write, campaign: Campaign, preview: Preview) -> list[str]:
    """Before the rewards, since income is reckoned on the Turf that a gang came with."""
    shares = preview.aftermath.shares
    for share in shares:
        if share.income:
            turf.pay_income(w, campaign, w.rosters[share.force.gang_id])
        if share.find and share.find.territory:
            turf.claim(w, campaign.id, share.force.gang_id, share.find.territory)
    freed = [fighter.id for share in shares for fighter, _ in share.rescued]
    told = captives.after_meeting(w, list(w.rosters), freed)
    fixtures.fulfil(w, preview.battle)
    winners = [share.force.gang_id for share in shares if share.force.won]
    return told + (ending.crown(w, campaign, winners[0]) if len(winners) == 1 else [])


def _settle(w: Write, share: Share) -> None:
    roster = w.rosters[share.force.gang_id]
    gang = roster.gang
    gang.credits += share.credits
    gang.reputation += share.reputation
    gang.turf_size += share.turf_size
    trading.reopen(roster)
    for fighter in share.recovered:
        roster.get(Fighter, fighter.id).recovery = ""
    for fighter, xp in share.rescued:
        row = roster.get(Fighter, fighter.id)
        row.xp += xp
        if not w.campaign_id:  # In a campaign, the meeting has freed them already.
            captives.free(w, row, Capture.Ending.RESCUED)
    # Ammunition goes first, since a weapon that loses its last profile takes its fittings along.
    for spent in sorted(share.spent, key=lambda spent: bool(spent.profile)):
        if spent.profile:
            effects.strike_profile(w, roster, spent.gear.id, spent.profile)
        else:
            effects.destroy(w, roster, spent.gear)
    acting = {fighter.id for fighter in share.acting}
    for row in roster.all(Fighter):
        row.has_action = row.id in acting
    for outcome in share.crew:
        row = roster.get(Fighter, outcome.fighter.id)
        row.battles += 1
        row.kills += outcome.kills
        row.xp += sum(award.xp for award in outcome.awards)
        if outcome.getaway and outcome.getaway.lost:
            effects.destroy(w, roster, outcome.getaway.lost)
        for harm in outcome.harms:
            effects.harm(w, roster, row, harm, gear_recovered=share.force.held_field)
