"""What its campaign adds to a battle that has not been applied yet."""

from collections.abc import Iterable

from campaigns.corrections import place as places
from campaigns.corrections.place import Place
from campaigns.models import Campaign, Draft, Side
from campaigns.rules.report import Gangs
from campaigns.rules.scenarios import Occasion
from campaigns.systems.base import Stakes


def stakes(draft: Draft, gangs: Gangs, place: Place | None) -> Stakes | None:
    """None outside a campaign."""
    if draft.campaign is None:
        return None
    return draft.campaign.system.stakes(places.campaign_then(draft.campaign, place), gangs, place)


def occasion(draft: Draft, gangs: Gangs) -> Occasion:
    return of(stakes(draft, gangs, places.find(draft)), gangs)


def of(at_stake: Stakes | None, gangs: Gangs) -> Occasion:
    if at_stake is None:
        return Occasion(skirmish=len(gangs) > 1)
    strangers = _strangers(at_stake.campaign, gangs, at_stake.place)
    return at_stake.occasion(Occasion(in_campaign=True, strangers=strangers))


def _strangers(campaign: Campaign, gang_ids: Iterable[str], place: Place | None) -> frozenset[str]:
    here = set(gang_ids)
    sides = Side.objects.filter(battle__campaign=campaign, gang_id__in=here)
    if place:
        sides = sides.filter(battle__reported__lt=place.battle.reported)
    met = set(sides.values_list("gang_id", "battle__sides__gang_id"))
    return frozenset(a for a in here for b in here if a != b and (a, b) not in met)
