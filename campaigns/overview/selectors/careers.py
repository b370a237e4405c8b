"""A campaign's honours and captives, from the notable fighters that each gang keeps a list of."""

from collections.abc import Sequence

import msgspec

from campaigns.models import Campaign
from campaigns.overview.rules.honours import Career, Honour, awarded
from campaigns.overview.selectors.current_standings import StandingLine
from gangs.models import Fighter


def careers(lines: Sequence[StandingLine]) -> list[Career]:
    names = {line.gang.id: line.gang.name for line in lines}
    return [
        Career(
            id=notable["id"],
            name=notable["name"],
            gang_id=line.gang.id,
            gang=line.gang.name,
            status=notable["status"],
            captor=names.get(notable["captor_id"]),
            kills=notable["kills"],
            scars=notable["scars"],
            cost=notable["cost"],
        )
        for line in lines
        for notable in line.gang.notables
    ]


def honours(campaign: Campaign, notable: list[Career]) -> list[Honour]:
    """An archived campaign's fighters play on elsewhere, so it shows what it kept."""
    if campaign.archived:
        return msgspec.convert(campaign.final_honours, list[Honour])
    return awarded(notable)


def captives(notable: list[Career]) -> list[Career]:
    held = (career for career in notable if career.status == Fighter.Status.CAPTURED)
    return sorted(held, key=lambda career: (career.name, career.id))
