"""Two people editing one report. Each keeps the other's changes, unless they disagree."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any, TypeVar

from campaigns.battles.rules.report import Combatant, Force, Gangs, Report
from gangs.rules.problems import Impossible

T = TypeVar("T")
Part = TypeVar("Part", Combatant, Force)


class Clash(Impossible):
    """Both changed the same thing, differently. The message names it."""


def pick(base: T, mine: T, theirs: T, what: str) -> T:
    if mine in (base, theirs):
        return theirs
    if theirs != base:
        raise Clash(what)
    return mine


def merge(base: Report, mine: Report, theirs: Report, gangs: Gangs) -> Report:
    """`mine` and `theirs` both began as `base`. Crews and scenario come from `theirs`."""
    _require_still_fielded(base, mine, theirs, gangs)
    results = [([side.won for side in r.sides], r.drawn) for r in (base, mine, theirs)]
    winners, drawn = pick(results[0], results[1], results[2], "who won")
    holders = [[side.held_field for side in r.sides] for r in (base, mine, theirs)]
    pick(holders[0], holders[1], holders[2], "who held the field")
    sides = tuple(
        replace(_force(was, own, other, gangs), won=won)
        for was, own, other, won in zip(base.sides, mine.sides, theirs.sides, winners, strict=True)
    )
    if base.scenario != theirs.scenario and _scenario_answers(mine) != _scenario_answers(base):
        raise Clash("the scenario")
    told = story(base.story, mine.story, theirs.story)
    answers = _counts(base.answers, mine.answers, theirs.answers, "the scenario's questions")
    merged = replace(theirs, sides=sides, drawn=drawn, story=told, answers=answers)
    return merged.with_crews(theirs.crews)


def story(base: str, mine: str, theirs: str) -> str:
    """Two stories are joined."""
    try:
        return pick(base, mine, theirs, "the story")
    except Clash:
        return f"{theirs}\n\n{mine.removeprefix(base).strip()}".strip()


def _scenario_answers(report: Report) -> list[Mapping[str, int]]:
    sides = (side.answers for side in report.sides)
    return [report.answers, *sides, *(combatant.deeds for _, combatant in report.combatants())]


def _require_still_fielded(base: Report, mine: Report, theirs: Report, gangs: Gangs) -> None:
    """What was just said of a fighter, or credited to one, cannot go with them unannounced."""
    was = {combatant.fighter_id: combatant for _, combatant in base.combatants()}
    dropped = was.keys() - {combatant.fighter_id for _, combatant in theirs.combatants()}
    named = {fighter.id: fighter.name for gang in gangs.values() for fighter in gang.fighters}
    for _, own in mine.combatants():
        if own != was.get(own.fighter_id) and (gone := dropped & {own.fighter_id, own.by}):
            raise Clash(f"whether {named.get(min(gone), 'a fighter')} took part")


def _force(base: Force, mine: Force, theirs: Force, gangs: Gangs) -> Force:
    was, own = ({c.fighter_id: c for c in side.crew} for side in (base, mine))
    crew = tuple(
        _fields(was[key], own[key], other, gangs[theirs.gang_id].fighter(key).name)
        if (key := other.fighter_id) in was and key in own
        else other
        for other in theirs.crew
    )
    base, mine, theirs = (replace(side, crew=crew, won=False) for side in (base, mine, theirs))
    return _fields(base, mine, theirs, theirs.name)


def _fields(base: Part, mine: Part, theirs: Part, name: str) -> Part:
    merged: dict[str, Any] = {}
    for field in fields(theirs):
        was, own, other = (getattr(part, field.name) for part in (base, mine, theirs))
        rule = _counts if isinstance(other, Mapping) else pick
        merged[field.name] = rule(was, own, other, f"what happened to {name}")
    return replace(theirs, **merged)


def _counts(
    base: Mapping[str, int], mine: Mapping[str, int], theirs: Mapping[str, int], what: str
) -> dict[str, int]:
    return {
        key: number
        for key in {**mine, **theirs}
        if (number := pick(base.get(key, 0), mine.get(key, 0), theirs.get(key, 0), what))
    }
