"""Which traits that change a lasting injury may have taken a fighter out of action."""

from collections.abc import Iterable

from armoury.schema.equipment import Trait
from armoury.schema.ruleset import Ruleset
from campaigns.battles.rules import skills_and_gear
from campaigns.battles.rules.report import Force, Gangs, Report
from gangs.rules import trait_effects, weapons
from gangs.rules.state import FighterState


def wielded(ruleset: Ruleset, fighter: FighterState) -> list[Trait]:
    lines = (f.profile for gear in fighter.gear for f in weapons.profiles(ruleset, gear, fighter))
    return [trait for trait in trait_effects.of_profiles(ruleset, lines) if trait.takedown]


def possible(
    ruleset: Ruleset,
    enemies: Iterable[FighterState],
    allies: Iterable[FighterState],
    *,
    by: str = "",
    unnamed: bool = False,
) -> list[Trait]:
    """The credited attacker's, or else anyone's. An unnamed gang might carry anything."""
    known = [trait for trait in ruleset.traits if trait.takedown]
    if not known or (unnamed and not by):
        return known
    found = [t for enemy in enemies if by in ("", enemy.id) for t in wielded(ruleset, enemy)]
    if not by:
        own = (trait for ally in allies for trait in wielded(ruleset, ally))
        found += [trait for trait in own if trait.takedown and trait.takedown.lingers]
    return [trait for trait in known if trait in found]


def enemies_of(report: Report, gangs: Gangs, side: Force) -> list[FighterState]:
    others = (other for other in report.sides if other.gang_id not in ("", side.gang_id))
    return [
        fighter for other in others for fighter in skills_and_gear.crew(gangs[other.gang_id], other)
    ]


def against(report: Report, gangs: Gangs, side: Force, by: str = "") -> list[Trait]:
    gang, unnamed = gangs[side.gang_id], not all(other.gang_id for other in report.sides)
    enemies = enemies_of(report, gangs, side)
    return possible(gang.ruleset, enemies, skills_and_gear.crew(gang, side), by=by, unnamed=unnamed)


def choices(report: Report, gangs: Gangs, side: Force) -> list[tuple[str, str]]:
    """Each trait's key, and its name with those of the enemies who have it."""
    ruleset, enemies = gangs[side.gang_id].ruleset, enemies_of(report, gangs, side)
    found = []
    for trait in against(report, gangs, side):
        bearers = ", ".join(enemy.name for enemy in enemies if trait in wielded(ruleset, enemy))
        found.append((trait.key, f"{trait.name} ({bearers})" if bearers else trait.name))
    return found
