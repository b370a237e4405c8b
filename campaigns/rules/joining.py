"""What entering a campaign does to a gang: its budget, and its version of the ruleset."""

from collections.abc import Iterator
from dataclasses import dataclass

from armoury.entries import Entry
from armoury.schema import Ruleset
from gangs.rules import check
from gangs.rules.state import GangState
from gangs.rules.wording import count, listed


@dataclass(frozen=True, slots=True)
class Terms:
    """How a gang meets a campaign's budget."""

    credits: int  # Gained or lost on joining.
    excess: int  # Wealth that it keeps above the budget.
    notes: tuple[str, ...]


def founding_terms(budget: int, *, own_budget: int, credits: int) -> Terms:
    """A gang that is still founding takes the campaign's budget for its own."""
    change, notes = budget - own_budget, []
    if change:
        notes.append(f"Its budget changes from {own_budget:,} to {count(budget, 'credit')}.")
    if credits + change < 0:
        notes.append(f"It has spent {count(-credits - change, 'credit')} more than the budget.")
    return Terms(change, 0, tuple(notes))


def founded_terms(budget: int, *, wealth: int) -> Terms:
    """A founded gang comes as it is, and the arbiter judges any excess."""
    if wealth == budget:
        return Terms(0, 0, ())
    gap = f"{abs(wealth - budget):,} {'over' if wealth > budget else 'under'}"
    note = f"It comes as it is, worth {count(wealth, 'credit')}: {gap} the budget."
    return Terms(0, max(wealth - budget, 0), (note,))


def missing(gang: GangState, ruleset: Ruleset) -> list[str]:
    """The names of whatever the gang uses and another version lacks."""
    return sorted({entry.name for entry, there in _counterparts(gang, ruleset) if there is None})


def differences(before: GangState, after: GangState) -> list[str]:
    """What a player will notice when their gang moves to another version."""
    pairs = _counterparts(before, after.ruleset)
    changed = sorted({entry.name for entry, there in pairs if entry != there})
    known = check.problems(before)
    return [
        "It moves to the campaign's version of the ruleset. "
        "Its fighters keep their profiles, and what it has bought keeps its value.",
        *([f"These differ in that version: {listed(changed)}."] if changed else []),
        *(f"In that version: {p.message}" for p in check.problems(after) if p not in known),
    ]


def _counterparts(gang: GangState, ruleset: Ruleset) -> Iterator[tuple[Entry, Entry | None]]:
    """Each entry that the gang takes from its own version, beside the same one in another."""
    house = ruleset.house.get(gang.house.key)
    yield gang.house, house
    gear = [part for stashed in gang.stash for part in stashed.with_fittings]
    for fighter in gang.fighters:
        gear += fighter.all_gear()
        if house and gang.house.fighter_type(fighter.type.key):
            yield fighter.type, house.fighter_type(fighter.type.key)
        for skill in fighter.skills:
            if skill.key in gang.ruleset.skill:
                yield skill, ruleset.skill.get(skill.key)
    for part in gear:
        if not part.custom:
            yield part.item, ruleset.item.get(part.item.key)
