"""The search for rare goods at the Trading Post."""

from collections.abc import Sequence

from gangs.rules.problems import Impossible, Problem
from gangs.rules.state import FighterState, GangState


def traders(gang: GangState, *, needs_actions: bool) -> list[FighterState]:
    if needs_actions:
        return [fighter for fighter in gang.members if fighter.has_action]
    return [fighter for fighter in gang.members if fighter.rank.post_battle_action and fighter.fit]


def refusals(
    gang: GangState, going: Sequence[FighterState], *, needs_actions: bool
) -> list[Problem]:
    if gang.founding:
        raise Impossible("The Trading Post opens once the gang is founded.")
    if needs_actions and not going:
        return [Problem("no-action", "A search takes a Leader's or Champion's post-battle action.")]
    able = traders(gang, needs_actions=needs_actions)
    return [
        Problem("no-action", f"{fighter.name} has no post-battle action to trade with.")
        for fighter in going
        if fighter not in able
    ]


def bonuses(gang: GangState, going: Sequence[FighterState]) -> list[tuple[str, int]]:
    """What is added to the availability roll, and why."""
    found = [(fighter.name, fighter.rank.trade_bonus) for fighter in going]
    found += [(name, perks.rarity_bonus) for fighter in going for name, perks in fighter.perks()]
    found.append(("Reputation", gang.reputation // gang.tables.trade.reputation_per_bonus))
    return [(cause, bonus) for cause, bonus in found if bonus]
