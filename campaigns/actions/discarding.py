"""Discarding a report that was reopened. Its battle then never happened."""

from campaigns import battle_access
from campaigns.actions import revisions, setup
from campaigns.corrections import place as places
from campaigns.corrections import sequel
from campaigns.models import Draft
from gangs.ledger.door import Call, write


def strike_out(call: Call, draft: Draft) -> None:
    """A step of discarding. It records an event if later income or standings counted the battle."""
    campaign_id = draft.campaign_id or ""
    playing = setup.gang_ids(campaign_id).filter(gang__in=draft.report.gang_ids)
    with write(call, "struck-out", playing, campaign_id=campaign_id) as w:
        draft = battle_access.find_draft(draft.id, lock=True)
        revisions.require_unapplied(draft)
        if (place := places.find(draft)) is None:
            return
        follows = sequel.work_out(draft, place, w.rosters)
        if follows.rows:
            follows.write(w)
            text = f"Struck out “{place.battle.headline}”, and put right what had followed from it."
            w.record(text, details=follows.lines, shared=True, place=place.moment)
