"""Succumbing, and the Lasting Injury rolls of those who went out of action."""

from dataclasses import dataclass, replace

from armoury.dice import Dice
from campaigns.rules.report import Combatant
from gangs.rules import injury
from gangs.rules.injury import Harm
from gangs.rules.state import FighterState, GangState


@dataclass(frozen=True, slots=True)
class Casualty:
    """A fighter who went out of action or succumbed."""

    gang_id: str
    fighter: FighterState
    by: str = ""
    harms: tuple[Harm, ...] = ()

    def suffers(self, outcome: str) -> bool:
        return any(harm.result.outcome == outcome for harm in self.harms)


def succumb_key(fighter_id: str) -> str:
    return f"succumb-{fighter_id}"


def injury_key(fighter_id: str, number: int = 1) -> str:
    return f"injury-{fighter_id}-{number}"


def resolve(gang: GangState, combatant: Combatant, dice: Dice) -> Casualty | None:
    """None for one who walked away, or whose roll to succumb is still open."""
    fighter = gang.fighter(combatant.fighter_id)
    if combatant.fate == "out":
        harms = _harms(gang, fighter, combatant.injury_rolls, dice)
        return Casualty(gang.id, fighter, combatant.by, harms)
    if combatant.fate == "seriously-injured" and _succumbs(gang, fighter, dice):
        # No action took them out, so nobody is credited.
        return Casualty(gang.id, fighter, harms=_harms(gang, fighter, 1, dice))
    return None


def _succumbs(gang: GangState, fighter: FighterState, dice: Dice) -> bool:
    tables = gang.tables
    label = f"{fighter.name}'s roll to succumb"
    shows = dice.ask(succumb_key(fighter.id), tables.succumb_dice, label)
    return shows is not None and shows <= tables.succumbs_on


def _harms(gang: GangState, fighter: FighterState, rolls: int, dice: Dice) -> tuple[Harm, ...]:
    harms = []
    for number in range(1, rolls + 1):
        key = injury_key(fighter.id, number)
        harm = injury.roll(gang.ruleset, gang.tables, fighter, dice, key)
        if harm is None:
            continue
        harms.append(harm)
        if harm.result.outcome == "death":
            break
        if harm.scar:  # The next result must meet the floor that this one may have reached.
            fighter = replace(fighter, scars=(*fighter.scars, harm.scar))
    return tuple(harms)
