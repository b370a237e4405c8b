"""What `gangs.campaign_gateway.CampaignGateway` asks for."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from django.db.models import F, QuerySet
from django.urls import reverse

from campaigns import access
from campaigns.battles.actions import deleted_gangs
from campaigns.models import Arbiter, Campaign, Territory
from gangs.campaign_gateway import CampaignContext
from gangs.prepared_queries import prepared

_HELD = ("campaign_id", "key", "name", "custom")


@prepared
def _campaigns(user_id: int | None, *gang_ids: str) -> QuerySet[Any]:
    """A row for each territory that a gang holds, so that they cost no query of their own."""
    found = Campaign.objects.filter(memberships__gang_id__in=gang_ids, memberships__active=True)
    return found.annotate(
        gang_id=F("memberships__gang_id"),
        is_arbiter=access.arbitrates(user_id),
        is_member=access.plays(user_id),
        **{f"held_{name}": F(f"memberships__gang__territories__{name}") for name in _HELD},
    ).order_by(F("held_name"))


def context(gang_id: str, user_id: int | None) -> CampaignContext | None:
    return contexts([gang_id], user_id).get(gang_id)


def contexts(gang_ids: Collection[str], user_id: int | None) -> dict[str, CampaignContext]:
    rows: defaultdict[str, list[Any]] = defaultdict(list)
    for row in _campaigns(user_id, *gang_ids) if gang_ids else ():
        rows[row.gang_id].append(row)
    return {gang_id: _context(own) for gang_id, own in rows.items()}


def _context(rows: list[Any]) -> CampaignContext:
    campaign = rows[0]
    system = campaign.system
    held = (
        Territory(key=row.held_key, name=row.held_name, custom=row.held_custom)
        for row in rows
        if row.held_campaign_id == campaign.id
    )
    return CampaignContext(
        id=campaign.id,
        name=campaign.name,
        url=campaign.get_absolute_url(),
        cycle=campaign.cycle,
        public=campaign.public,
        is_member=campaign.is_member,
        is_arbiter=campaign.is_arbiter,
        options=campaign.options,
        players_override=campaign.players_override,
        site_dice_only=campaign.site_dice_only,
        territories=system.effects(held),
        effects_url=reverse(system.tabs[0][0], args=[campaign.id]) if system.tabs else "",
    )


def lock(campaign_id: str) -> None:
    Campaign.objects.select_for_update(no_key=True).filter(id=campaign_id).first()


def is_arbiter(campaign_id: str, user_id: int) -> bool:
    return Arbiter.objects.filter(campaign_id=campaign_id, user_id=user_id).exists()


def is_archived(campaign_id: str) -> bool:
    return Campaign.objects.filter(id=campaign_id, stage=Campaign.Stage.ARCHIVED).exists()


def shared_reports(gang_id: str) -> list[str]:
    return [str(draft) for draft in deleted_gangs.shared_reports([gang_id])]


def forget(gang_id: str) -> None:
    deleted_gangs.forget(gang_id)
