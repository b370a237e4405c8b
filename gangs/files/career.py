"""Applying a listed fighter's advancements, and then their injuries."""

from collections.abc import Iterable
from dataclasses import replace

from armoury.schema import Characteristic
from armoury.tables import LastingInjury
from gangs.rules import advancement, characteristics, injury
from gangs.rules.problems import Problem
from gangs.rules.state import Advance, FighterState, GangState, Scar


def live_through(
    gang: GangState,
    fighter: FighterState,
    improved: Iterable[Characteristic | Advance],
    injuries: Iterable[LastingInjury | Scar],
) -> tuple[FighterState, list[Problem]]:
    """An `Advance` or a `Scar` was stated in full, and is taken as it is."""
    problems = []
    for characteristic in improved:
        if isinstance(characteristic, Advance):
            fighter = replace(fighter, advances=(*fighter.advances, characteristic))
            continue
        advance, open_to_rank = _advance(gang, fighter, characteristic.key)
        fighter = replace(fighter, advances=(*fighter.advances, advance))
        if not open_to_rank:
            message = f"As a {fighter.type.name}, {fighter.name} cannot gain {characteristic.name}."
            problems.append(Problem("advancement-not-allowed", message, fighter.name, fighter.id))
    over_cap = characteristics.problems(gang.ruleset, fighter)
    for result in injuries:
        if isinstance(result, Scar):
            # What was stated may have come first, and so have made room for an advancement.
            fighter, over_cap = replace(fighter, scars=(*fighter.scars, result)), []
        else:
            fighter = _injure(gang, fighter, result)
    if over_cap:
        # The sheet finds the others itself, but cannot see a breach that an injury later hid.
        visible = characteristics.problems(gang.ruleset, fighter)
        problems += [problem for problem in over_cap if problem not in visible]
    return fighter, problems


def _advance(gang: GangState, fighter: FighterState, key: str) -> tuple[Advance, bool]:
    """The advancement, and whether the fighter's own table has it."""
    if fighter.rank.advances == "rolls":
        for result in gang.tables.ganger_table.results:
            if key in result.characteristics:
                return Advance("rolled", key, value=advancement.ganger_value(gang, result)), True
    for row in gang.tables.improvements:
        if key in row.characteristics:
            return Advance("bought", key, value=row.value), fighter.rank.advances == "buys"
    return Advance("bought", key), False


def _injure(gang: GangState, fighter: FighterState, result: LastingInjury) -> FighterState:
    scar = injury.suffer(gang.ruleset, fighter, result).scar
    return replace(
        fighter,
        scars=(*fighter.scars, scar) if scar else fighter.scars,
        critical=fighter.critical or result.outcome == "critical",
        status="dead" if result.outcome == "death" else fighter.status,
    )
