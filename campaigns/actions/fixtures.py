"""Battles to come: challenges between players, and the arbiter's pairings."""

from campaigns.models import Battle, Fixture
from gangs.ledger.door import Write


def fulfil(w: Write, battle: Battle) -> None:
    """A step of applying a report. It settles the oldest fixture of each two gangs that fought."""
    due = Fixture.objects.unfought().filter(
        campaign_id=w.campaign_id, proposer_id__in=w.rosters, recipient_id__in=w.rosters
    )
    # Later ones are overwritten, which leaves an agreed fixture before an unanswered one.
    first = {frozenset(fixture.gang_ids): fixture for fixture in due.order_by("-status", "-made")}
    for fixture in first.values():
        fixture = w.watch(fixture)
        fixture.status, fixture.battle_id = Fixture.Status.ACCEPTED, battle.id
