"""What `gangs.context.Seam` asks for."""

from campaigns import access
from campaigns.models import Arbiter, Campaign, Membership
from gangs.context import CampaignContext


def context(gang_id: str, user_id: int | None) -> CampaignContext | None:
    place = (
        Membership.objects.filter(gang_id=gang_id, active=True)
        .select_related("campaign")
        .annotate(
            is_arbiter=access.arbitrates(user_id, "campaign"),
            is_member=access.plays(user_id, "campaign"),
        )
        .first()
    )
    if place is None:
        return None
    campaign = place.campaign
    return CampaignContext(
        id=campaign.id,
        name=campaign.name,
        url=campaign.get_absolute_url(),
        cycle=campaign.cycle,
        public=campaign.public,
        is_member=place.is_member,
        is_arbiter=place.is_arbiter,
        options=campaign.options,
        players_override=campaign.players_override,
        site_dice_only=campaign.site_dice_only,
    )


def lock(campaign_id: str) -> None:
    Campaign.objects.select_for_update(no_key=True).filter(id=campaign_id).first()


def is_arbiter(campaign_id: str, user_id: int) -> bool:
    return Arbiter.objects.filter(campaign_id=campaign_id, user_id=user_id).exists()
