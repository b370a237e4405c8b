"""Who fights the Showdown."""

import copy
from collections.abc import Iterable

from django.db.models import QuerySet

from armoury.common.wording import listed
from campaigns.battles.corrections.consequences import Consequences
from campaigns.models import Battle, Campaign, Side, Standing
from campaigns.overview.rules import standings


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


def reconsider(sequel: Consequences, campaign: Campaign) -> None:
    """Once a correction has put the last standings right."""
    if campaign.stage not in (Campaign.Stage.SHOWDOWN, Campaign.Stage.DECIDED):
        return
    kept = list(last_standings(campaign))
    right = {row.id: row for row in sequel.rows if isinstance(row, Standing)}
    was, now = on_top(kept), on_top(right.get(row.id, row) for row in kept)
    if {row.id for row in was} == {row.id for row in now}:
        return
    sequel.lines.append(
        f"The Showdown: its finalists become {listed(row.name for row in now)}, "
        f"in place of {listed(row.name for row in was)}."
    )
    fought = Battle.objects.filter(campaign=campaign, cycle__number=campaign.cycle, showdown=True)
    crowning = fought.filter(sides__result=Side.Result.WON, sides__name=campaign.overlord_name)
    if crowning.exists():
        sequel.lines.append(
            f"{campaign.overlord_name} gives up the title of Overlord until they have fought. "
            "The battle that won it stands as an ordinary one."
        )
        campaign = copy.copy(campaign)
        campaign.stage, campaign.overlord_name = Campaign.Stage.SHOWDOWN, ""
        sequel.rows.append(campaign)
    elif campaign.overlord_name:
        sequel.lines.append(f"An arbiter named {campaign.overlord_name} Overlord, which stands.")
    for battle in fought:
        battle.showdown = False
        sequel.rows.append(battle)
