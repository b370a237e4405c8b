"""What `gangs.context.Seam` asks for."""

from django.db.models import F, FilteredRelation, Q

from campaigns import access
from campaigns.models import Arbiter, Battle, Campaign, Draft, Membership, Territory
from gangs.context import CampaignContext


def context(gang_id: str, user_id: int | None) -> CampaignContext | None:
    # One row for each territory that the gang holds, so that they cost no query of their own.
    here = Q(gang__territories__campaign=F("campaign"))
    rows = list(
        Membership.objects.filter(gang_id=gang_id, active=True)
        .select_related("campaign")
        .annotate(
            is_arbiter=access.arbitrates(user_id, "campaign"),
            is_member=access.plays(user_id, "campaign"),
            held=FilteredRelation("gang__territories", condition=here),
        )
        .annotate(key=F("held__key"), name=F("held__name"), custom=F("held__custom"))
        .order_by("name")
    )
    if not rows:
        return None
    place, campaign = rows[0], rows[0].campaign
    held = (Territory(key=row.key, name=row.name, custom=row.custom) for row in rows if row.key)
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
