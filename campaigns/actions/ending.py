"""The Showdown, its Overlord, and what follows."""

from campaigns.models import Campaign, Standing
from gangs.ledger.door import Write


def finalists(campaign: Campaign) -> list[str]:
    """The two gangs on top as the last cycle ended. If one leaves, the next steps up."""
    kept = Standing.objects.filter(
        cycle__campaign=campaign, cycle__number=campaign.cycle, membership__active=True
    )
    order = kept.order_by("-reputation", "-rating", "membership__gang_name")
    return list(order.values_list("membership__gang_id", flat=True)[:2])


def crown(w: Write, campaign: Campaign, winner_gang_id: str) -> list[str]:
    """A step of applying a report. Only a battle between the two finalists is the Showdown."""
    if campaign.stage != Campaign.Stage.SHOWDOWN or set(w.rosters) != set(finalists(campaign)):
        return []
    return [_enthrone(w, campaign, w.rosters[winner_gang_id].gang.name)]


def _enthrone(w: Write, campaign: Campaign, name: str) -> str:
    campaign = w.watch(campaign)
    campaign.stage, campaign.overlord_name = Campaign.Stage.DECIDED, name
    return f"{name} took the title of Overlord."
