"""What its campaign adds to a battle that has not been applied yet."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from campaigns import showdown
from campaigns.corrections import place as places
from campaigns.corrections.place import Place, Rewinder
from campaigns.models import Campaign, Draft, Side, Standing, Territory
from campaigns.models.turf import owed_income
from campaigns.rules import income
from campaigns.rules.report import Gangs
from campaigns.rules.scenarios import Occasion
from gangs.models import Gang
from gangs.roster import load_all


@dataclass(frozen=True, slots=True)
class Setting:
    """A battle's campaign as it stood at the time, which for a correction is not now."""

    campaign: Campaign
    showdown: bool
    unpaid: Mapping[str, list[Territory]]  # Of each gang that draws its income at this battle.


def setting(campaign: Campaign, gang_ids: Iterable[str], place: Place | None) -> Setting:
    then, here = places.campaign_then(campaign, place), list(gang_ids)
    return Setting(then, showdown.is_showdown(then, here), _unpaid(then, here, place))


def occasion(draft: Draft, gangs: Gangs) -> Occasion:
    place = places.find(draft)
    return of(setting(draft.campaign, gangs, place) if draft.campaign else None, gangs, place)


def of(within: Setting | None, gangs: Gangs, place: Place | None) -> Occasion:
    if within is None:
        return Occasion(skirmish=len(gangs) > 1)
    return Occasion(
        in_campaign=True,
        apotheosis=within.campaign.in_apotheosis,
        strangers=_strangers(within.campaign, gangs, place),
        income={
            gang.id: income.statement(
                gang.ruleset,
                gang.turf_size,
                gang.reputation,
                (row.kind(gang.ruleset) for row in within.unpaid[gang.id]),
            )
            for gang in gangs.values()
            if gang.id in within.unpaid
        },
    )


def _strangers(campaign: Campaign, gang_ids: Iterable[str], place: Place | None) -> frozenset[str]:
    here = set(gang_ids)
    sides = Side.objects.filter(battle__campaign=campaign, gang_id__in=here)
    if place:
        sides = sides.filter(battle__reported__lt=place.battle.reported)
    met = set(sides.values_list("gang_id", "battle__sides__gang_id"))
    return frozenset(a for a in here for b in here if a != b and (a, b) not in met)


def _unpaid(
    campaign: Campaign, gang_ids: list[str], place: Place | None
) -> dict[str, list[Territory]]:
    if not campaign.income_after_battle:
        return {}
    # A gang with no standing for the last cycle joined after this one had started.
    present = Standing.objects.filter(
        cycle__campaign=campaign, cycle__number=campaign.cycle - 1, membership__gang__in=gang_ids
    )
    owed = owed_income(campaign, present.values_list("membership__gang", flat=True))
    if not (place and owed):
        return owed
    rosters = {r.gang.id: r for r in load_all(Gang.objects.filter(id__in=owed), None)}
    then = Rewinder(campaign.id, rosters).back_to(place)
    return {key: [t for t in then.held_by(key) if t.paid_in < campaign.cycle] for key in owed}
