"""Traits that give an item another: one that its owner chooses, or one for carrying a pair."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from armoury import traits
from armoury.common.wording import listed
from armoury.schema.equipment import Item, Trait
from armoury.schema.roster_effects import Pairing
from armoury.schema.ruleset import Ruleset
from gangs.rules import trait_effects
from gangs.rules.problems import Problem
from gangs.rules.state import FighterState, Gear

CODE = "trait-choice"


@dataclass(frozen=True, slots=True)
class TraitOptions:
    gear: Gear
    trait: Trait
    chosen: str  # One of the trait's `choices`, or nothing yet.


def choices(
    ruleset: Ruleset, gear: Gear, lines: Iterable[str] | None = None
) -> tuple[TraitOptions, ...]:
    """Those among `lines`, or all of the item's. `Power (Rending)` has made its own."""
    found: dict[str, TraitOptions] = {}
    for line in trait_effects.lines(gear.item) if lines is None else lines:
        use = traits.read(ruleset, line)
        if use.trait and (offered := use.trait.roster.choices):
            wanted = _meaning(ruleset, dict(gear.choices).get(use.trait.key, use.parameter))
            chosen = next((o for o in offered if _meaning(ruleset, o) == wanted), "")
            found.setdefault(use.trait.key, TraitOptions(gear, use.trait, chosen))
    return tuple(found.values())


def owed(ruleset: Ruleset, fighter: FighterState) -> list[TraitOptions]:
    if not ruleset.granting_traits:
        return []
    return [c for gear in fighter.gear for c in choices(ruleset, gear) if not c.chosen]


def problems(ruleset: Ruleset, fighter: FighterState) -> list[Problem]:
    return [
        Problem(
            CODE,
            f"Choose what {choice.trait.name} gives {fighter.name}'s {choice.gear.item.name}: "
            f"{listed(choice.trait.roster.choices, 'or')}.",
            fighter.name,
            fighter.id,
            unfinished=True,
        )
        for choice in owed(ruleset, fighter)
    ]


def with_grants(
    ruleset: Ruleset, lines: tuple[str, ...], gear: Gear, bearer: FighterState | None
) -> tuple[str, ...]:
    """The trait lines of a profile or of wargear, followed by what they have gained."""
    if not ruleset.granting_traits:
        return lines
    chosen = (choice.chosen for choice in choices(ruleset, gear, lines) if choice.chosen)
    for line in (*chosen, *(_for_pairs(ruleset, gear, bearer) if bearer else ())):
        if _meaning(ruleset, line) not in (_meaning(ruleset, own) for own in lines):
            lines += (line,)
    return lines


def _meaning(ruleset: Ruleset, line: str) -> tuple[str, str]:
    use = traits.read(ruleset, line)
    return use.trait.key if use.trait else "", use.text


def _for_pairs(ruleset: Ruleset, gear: Gear, bearer: FighterState) -> Iterator[str]:
    for trait in ruleset.granting_traits:
        pairing = trait.roster.pairing
        if not pairing or gear.item.category not in pairing.categories:
            continue
        barring = (ruleset.trait[key] for key in pairing.not_with_traits)
        if any(trait_effects.has(ruleset, bearer, g, bar) for bar in barring for g in bearer.gear):
            continue
        if any(
            other is not gear
            and other.item.category == gear.item.category
            and _size(pairing, gear.item) <= _size(pairing, other.item)
            and any(trait_effects.has(ruleset, bearer, one, trait) for one in (gear, other))
            for other in bearer.gear
        ):
            yield pairing.grants


def _size(pairing: Pairing, item: Item) -> int:
    written = " ".join(profile.values.get(pairing.column, "") for profile in item.profiles)
    return max(map(int, re.findall(r"\d{1,9}", written)), default=0)
