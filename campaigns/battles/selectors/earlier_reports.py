"""Reports of the same gangs, which a new one might repeat."""

import datetime
from collections.abc import Collection

from django.db.models import Q
from django.utils import timezone

from campaigns.models import Battle, Campaign, Draft
from gangs.rules.problems import Impossible

# A game may be reported again once the arbiter has started the next cycle.
RECENT = datetime.timedelta(days=1)


class PossibleRepeat(Impossible):
    """Only the players can say whether this is the game that `earlier` tells of."""

    def __init__(self, earlier: Draft | Battle) -> None:
        told = "has been reported" if isinstance(earlier, Battle) else "has an unfinished report"
        super().__init__(f"A battle between these gangs {told}. Say whether this is another game.")
        self.earlier = earlier


def unapplied(campaign_id: str | None, gang_ids: Collection[str]) -> list[Draft]:
    """The newest first."""
    begun = Draft.objects.unapplied().filter(campaign=campaign_id, gangs=min(gang_ids))
    return [each for each in begun.order_by("-started") if {*each.report.gang_ids} == {*gang_ids}]


def recent_battle(campaign: Campaign, gang_ids: Collection[str]) -> Battle | None:
    lately = Q(cycle__number=campaign.cycle) | Q(reported__gt=timezone.now() - RECENT)
    fought = Battle.objects.filter(lately, campaign=campaign, sides__gang=min(gang_ids))
    for battle in fought.defer("rolls").order_by("-reported").prefetch_related("sides"):
        if {side.gang_id for side in battle.sides.all()} == {*gang_ids}:
            return battle
    return None
