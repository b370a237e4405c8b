"""Discarding a report that was reopened. Its battle then never happened."""

from campaigns import battle_access
from campaigns.actions import revisions, setup
from campaigns.corrections import place as places
from campaigns.corrections import sequel
from campaigns.models import Draft
from gangs.ledger.door import Call, write


def strike_out(call: Call, draft: Draft) -> None:
    """A step of discarding. With the report gone there is no way back, so its event is final."""
    campaign_id = draft.campaign_id or ""
    gang_ids = draft.gangs.values_list("id", flat=True)
    playing = setup.gang_ids(campaign_id).filter(gang__in=gang_ids) if campaign_id else gang_ids
    with write(call, "struck-out", playing, campaign_id=campaign_id) as w:
        draft = battle_access.find_draft(draft.id, lock=True)
        revisions.require_unapplied(draft)
        place = places.find(draft)
        follows = sequel.work_out(draft, place, w.rosters) if place else sequel.Sequel()
        follows.write(w)
        w.record(
            f"Struck out the battle {draft}.",
            details=follows.lines,
            shared=True,
            final=True,
            place=place.moment if place else None,
        )
