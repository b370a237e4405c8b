"""What its campaign adds to a battle that has not been applied yet."""

from collections.abc import Iterable

from campaigns.models import Campaign, Draft, Side
from campaigns.models.turf import owed_income
from campaigns.rules import income
from campaigns.rules.income import Statement
from campaigns.rules.report import Gangs
from campaigns.rules.scenarios import Occasion


def occasion(draft: Draft, gangs: Gangs) -> Occasion:
    campaign = draft.campaign
    if campaign is None:
        return Occasion(skirmish=len(gangs) > 1)
    return Occasion(
        in_campaign=True,
        apotheosis=campaign.in_apotheosis,
        strangers=_strangers(campaign, gangs),
        income=_income_due(campaign, gangs),
    )


def _strangers(campaign: Campaign, gang_ids: Iterable[str]) -> frozenset[str]:
    here = set(gang_ids)
    sides = Side.objects.filter(battle__campaign=campaign, gang_id__in=here)
    met = set(sides.values_list("gang_id", "battle__sides__gang_id"))
    return frozenset(a for a in here for b in here if a != b and (a, b) not in met)


def _income_due(campaign: Campaign, gangs: Gangs) -> dict[str, Statement]:
    owed = owed_income(campaign, gangs) if campaign.income_after_battle else {}
    return {
        gang.id: income.statement(
            gang.ruleset,
            gang.turf_size,
            gang.reputation,
            (row.kind(gang.ruleset) for row in owed[gang.id]),
        )
        for gang in gangs.values()
        if gang.id in owed
    }
