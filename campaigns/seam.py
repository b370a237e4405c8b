"""What `gangs.context.Seam` asks for."""

import json
from collections import defaultdict
from collections.abc import Collection
from typing import Any

from campaigns.models import Arbiter, Battle, Campaign, Draft, Territory
from gangs.context import CampaignContext

# Every gang page and action asks this, and the ORM takes longer to write it than the database
# does to answer. It gives a row for each territory held, so that they cost no query of their own.
# Joining '' to the campaign's id makes the search go by holder, and not through all its turf.
CONTEXT = """
SELECT campaign.*, place.gang_id,
    held.key AS held_key, held.name AS held_name, held.custom AS held_custom,
    EXISTS(SELECT 1 FROM campaigns_arbiter arbiter
           WHERE arbiter.campaign_id = campaign.id AND arbiter.user_id = %s) AS is_arbiter,
    EXISTS(SELECT 1 FROM campaigns_membership own
           WHERE own.campaign_id = campaign.id AND own.player_id = %s
           AND own.departure = '') AS is_member
FROM campaigns_membership place
JOIN campaigns_campaign campaign ON campaign.id = place.campaign_id
LEFT JOIN campaigns_territory held
    ON held.holder_id = place.gang_id AND held.campaign_id || '' = campaign.id
WHERE place.gang_id IN ({gangs}) AND place.active
ORDER BY held.name
"""


def context(gang_id: str, user_id: int | None) -> CampaignContext | None:
    return contexts([gang_id], user_id).get(gang_id)


def contexts(gang_ids: Collection[str], user_id: int | None) -> dict[str, CampaignContext]:
    if not gang_ids:
        return {}
    query = CONTEXT.format(gangs=", ".join(["%s"] * len(gang_ids)))
    rows: defaultdict[str, list[Any]] = defaultdict(list)
    found: Any = Campaign.objects.raw(query, [user_id, user_id, *gang_ids])
    for row in found:
        rows[row.gang_id].append(row)
    return {gang_id: _context(own) for gang_id, own in rows.items()}


def _context(rows: list[Any]) -> CampaignContext:
    campaign = rows[0]
    held = (
        Territory(
            key=row.held_key, name=row.held_name, custom=json.loads(row.held_custom or "null")
        )
        for row in rows
        if row.held_key
    )
    return CampaignContext(
        id=campaign.id,
        name=campaign.name,
        url=campaign.get_absolute_url(),
        cycle=campaign.cycle,
        public=campaign.public,
        is_member=bool(campaign.is_member),
        is_arbiter=bool(campaign.is_arbiter),
        options=campaign.options,
        players_override=campaign.players_override,
        site_dice_only=campaign.site_dice_only,
        territories=tuple(territory.kind(campaign.ruleset) for territory in held),
    )


def lock(campaign_id: str) -> None:
    Campaign.objects.select_for_update(no_key=True).filter(id=campaign_id).first()


def is_arbiter(campaign_id: str, user_id: int) -> bool:
    return Arbiter.objects.filter(campaign_id=campaign_id, user_id=user_id).exists()


def is_archived(campaign_id: str) -> bool:
    return Campaign.objects.filter(id=campaign_id, stage=Campaign.Stage.ARCHIVED).exists()


def forget(gang_id: str) -> None:
    Draft.objects.unapplied().filter(gangs=gang_id).delete()
    Draft.objects.filter(campaign=None, gangs=gang_id).delete()
    Battle.objects.filter(campaign=None, sides__gang=gang_id).delete()
