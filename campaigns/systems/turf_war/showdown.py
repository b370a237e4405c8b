"""Who fights the Showdown."""

from collections.abc import Iterable

from django.db.models import QuerySet

from campaigns.models import Campaign, Standing
from campaigns.rules import standings


def last_standings(campaign: Campaign) -> QuerySet[Standing]:
    kept = Standing.objects.filter(
        cycle__campaign=campaign, cycle__number=campaign.cycle, membership__active=True
    )
    return kept.select_related("membership")


def on_top(kept: Iterable[Standing]) -> list[Standing]:
    return [row for _, row in standings.ranked(kept) if row.membership.gang_id][:2]


def finalists(campaign: Campaign) -> list[str]:
    """The two gangs on top as the last cycle ended. If one leaves, the next steps up."""
    return [row.membership.gang_id or "" for row in on_top(last_standings(campaign))]


def is_showdown(campaign: Campaign, gang_ids: Iterable[str]) -> bool:
    """Only a battle between the two finalists is."""
    return campaign.stage == Campaign.Stage.SHOWDOWN and set(gang_ids) == set(finalists(campaign))
