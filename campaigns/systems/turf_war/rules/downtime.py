"""What the rest between two Turf Wars does to a gang."""

from gangs.rules import editions
from gangs.rules.state import FighterState, GangState


def recovering(gang: GangState) -> list[FighterState]:
    return [fighter for fighter in gang.members if fighter.recovery]


def seasoned(gang: GangState) -> list[FighterState]:
    """Those whom experience alone promotes, as it does a Juve."""
    return [
        fighter
        for fighter in gang.members
        if fighter.rank.grows_into
        and not editions.of(gang).promotion_refusals(gang, fighter, mid_campaign=False)
    ]


def notes(gang: GangState) -> list[str]:
    rank = gang.ruleset.rank
    return [
        *(f"{fighter.name} of {gang.name} leaves recovery." for fighter in recovering(gang)),
        *(
            f"{fighter.name} of {gang.name} rises to {rank[fighter.rank.grows_into].name}."
            for fighter in seasoned(gang)
        ),
    ]
