from dataclasses import asdict

from campaigns import table
from campaigns.actions import cycles, membership, setup
from campaigns.board import careers
from campaigns.models import Campaign
from campaigns.rules import honours
from gangs.ledger.door import Call
from gangs.models import Event

ARCHIVING = "close"  # The kind of its event.


def archive(*, call: Call, campaign_id: str) -> Event:
    """At any stage. Captives go home, and the gangs are free to play elsewhere."""
    with setup.arbitrate(call, ARCHIVING, campaign_id, gangs=True) as (w, campaign):
        cycles.record_standings(w, campaign)
        notable = careers.careers(table.lines(campaign))
        campaign.final_honours = [asdict(honour) for honour in honours.awarded(notable)]
        details = []
        for roster in w.rosters.values():
            details += membership.disentangle(w, roster.gang.id)
            membership.step_out(w, campaign, roster)
        campaign.stage = Campaign.Stage.ARCHIVED
        return w.record(f"{campaign.name} was archived.", details=details, shared=True)
