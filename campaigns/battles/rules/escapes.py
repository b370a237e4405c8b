"""A fighter who has been drawn as the captive may have a way out."""

from dataclasses import dataclass, replace

from armoury.dice import Dice
from campaigns.battles.rules.casualties import Casualty
from gangs.rules import injury
from gangs.rules.injury import Harm
from gangs.rules.state import GangState, Gear


@dataclass(frozen=True, slots=True)
class Getaway:
    means: str
    harm: Harm | None = None
    lost: Gear | None = None


def injury_key(fighter_id: str) -> str:
    return f"injury-{fighter_id}-escape"


def attempt(gang: GangState, casualty: Casualty, dice: Dice) -> Getaway | None:
    """None for one who stays a captive, or whose roll is still open."""
    fighter, notation = casualty.fighter, gang.ruleset.battles.escape_dice
    ways = [(p.avoids_capture_on, name) for name, p in fighter.perks() if p.avoids_capture_on]
    if ways:
        needs, name = min(ways)
        label = f"{fighter.name}'s {name} roll, free on {needs}+"
        shows = dice.ask(f"slip-{fighter.id}", notation, label)
        if shows is None:
            return None
        if shows >= needs:
            return Getaway(name)
    for gear in fighter.all_gear():
        if odds := gear.item.perks.escape:
            name = gear.item.name
            label = f"{fighter.name}'s {name} roll, free on {odds.injured_on}+"
            shows = dice.ask(f"cut-{fighter.id}", notation, label)
            if shows is None or shows < odds.injured_on:
                return None
            harm = _hurt(gang, casualty, dice) if shows < odds.unharmed_on else None
            return Getaway(name, harm, gear)
    return None


def _hurt(gang: GangState, casualty: Casualty, dice: Dice) -> Harm | None:
    fresh = (harm.scar for harm in casualty.harms if harm.scar)
    fighter = replace(casualty.fighter, scars=(*casualty.fighter.scars, *fresh))
    return injury.roll(gang.ruleset, gang.tables, fighter, dice, injury_key(fighter.id))
