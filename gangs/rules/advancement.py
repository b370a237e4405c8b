"""An advancement in words. How one is gained is for the edition to say."""

from armoury.common.wording import count
from gangs.rules.state import Advance, GangState


def describe(gang: GangState, advance: Advance) -> str:
    parts = []
    if advance.rank:
        rank = gang.ruleset.rank.get(advance.rank)
        parts.append(f"promotion to {rank.name if rank else advance.rank.title()}")
    if advance.skill:
        parts.append(advance.skill.name)
    if advance.characteristic:
        characteristic = gang.ruleset.characteristic.get(advance.characteristic)
        parts.append(f"+1 {characteristic.name if characteristic else advance.characteristic}")
    return " and ".join(parts)


def describe_gain(gang: GangState, gained: Advance) -> str:
    worth = f", worth {count(gained.value, 'credit')}" if gained.value else ""
    return describe(gang, gained) + worth
