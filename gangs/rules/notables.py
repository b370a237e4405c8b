"""The fighters whom a gang's campaign may talk about, kept so that it need not load the rest."""

from typing import TypedDict

from gangs.rules.state import GangState


class Notable(TypedDict):
    id: str
    name: str
    status: str
    captor_id: str
    kills: int
    scars: int
    cost: int


def notables(gang: GangState) -> list[Notable]:
    """Those held captive, and all who have the gang's most kills, most injuries or highest cost."""
    kills = max((fighter.kills for fighter in gang.fighters), default=0)
    scars = max((len(fighter.scars) for fighter in gang.fighters), default=0)
    cost = max((fighter.cost for fighter in gang.members), default=0)
    return [
        Notable(
            id=fighter.id,
            name=fighter.name,
            status=fighter.status,
            captor_id=fighter.captor_id,
            kills=fighter.kills,
            scars=len(fighter.scars),
            cost=fighter.cost,
        )
        for fighter in gang.fighters
        if fighter.status == "captured"
        or 0 < fighter.kills == kills
        or 0 < len(fighter.scars) == scars
        or (not fighter.former and 0 < fighter.cost == cost)
    ]
