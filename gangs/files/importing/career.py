"""Applying a listed fighter's advancements, and then their injuries."""

from collections.abc import Iterable
from dataclasses import replace

from armoury.schema.campaign_tables import LastingInjury
from armoury.schema.ruleset import Characteristic
from gangs.rules import characteristics, editions, injury
from gangs.rules.problems import Problem
from gangs.rules.state import Advance, FighterState, GangState, Scar


def live_through(
    gang: GangState,
    fighter: FighterState,
    improved: Iterable[Characteristic | Advance],
    injuries: Iterable[LastingInjury | Scar],
) -> tuple[FighterState, list[Problem]]:
    """An `Advance` or a `Scar` was stated in full, and is taken as it is."""
    edition, injuries = editions.of(gang), list(injuries)
    # A stated injury may have come first, and so have made room for an advancement.
    in_order = not any(isinstance(result, Scar) for result in injuries)
    for gained in improved:
        if isinstance(gained, Characteristic):
            capped = in_order and characteristics.refusals(gang.ruleset, fighter, gained.key)
            gained = replace(
                edition.listed_advancement(gang, fighter, gained.key), past_cap=bool(capped)
            )
        fighter = replace(fighter, advances=(*fighter.advances, gained))
    for result in injuries:
        if isinstance(result, Scar):
            fighter = replace(fighter, scars=(*fighter.scars, result))
        else:
            fighter = _injure(gang, fighter, result)
    return fighter, edition.advancement_problems(gang, fighter)


def _injure(gang: GangState, fighter: FighterState, result: LastingInjury) -> FighterState:
    scar = injury.suffer(gang.ruleset, fighter, result).scar
    return replace(
        fighter,
        scars=(*fighter.scars, scar) if scar else fighter.scars,
        critical=fighter.critical or result.outcome == "critical",
        status="dead" if result.outcome == "death" else fighter.status,
    )
