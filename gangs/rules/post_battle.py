"""Spending a post-battle action on the turf or on the Doc. Trading has its own module."""

from armoury import dice
from gangs.rules.problems import Problem
from gangs.rules.state import FighterState, GangState


def refusals(fighter: FighterState) -> list[Problem]:
    if fighter.has_action:
        return []
    message = f"{fighter.name} has no post-battle action left."
    return [Problem("no-action", message, fighter.name, fighter.id)]


def escort_refusals(escort: FighterState | None, *, needs_actions: bool) -> list[Problem]:
    if escort:
        return refusals(escort)
    message = "It takes a Leader's or Champion's post-battle action to reach the Doc."
    return [Problem("no-action", message)] if needs_actions else []


def work_bonuses(gang: GangState, fighter: FighterState) -> list[tuple[str, int]]:
    """What is added to the credits from working the turf, and why."""
    times = dice.parse(gang.ruleset.turf.work).times
    return [(name, perks.turf_bonus * times) for name, perks in fighter.perks() if perks.turf_bonus]
