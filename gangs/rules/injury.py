"""Lasting injuries, and the Doc."""

from dataclasses import dataclass

from armoury.common.wording import listed
from armoury.dice import Dice
from armoury.schema.campaign_tables import CampaignTables, LastingInjury
from armoury.schema.entries import row_for
from armoury.schema.ruleset import Ruleset
from gangs.rules import characteristics
from gangs.rules.state import FighterState, Scar


@dataclass(frozen=True, slots=True)
class Harm:
    """What one result on the injury table does to one fighter."""

    result: LastingInjury
    lowered: tuple[str, ...] = ()
    xp: int = 0
    loses_equipment: bool = False  # If it is fatal, whoever holds the field.

    @property
    def scar(self) -> Scar | None:
        """Only what lasts is written on the card, even where a floor stopped the penalty."""
        if self.result.lowers or self.result.outcome in ("critical", "death"):
            return Scar(self.result.key, self.result.name, self.lowered)
        return None


@dataclass(frozen=True, slots=True)
class Treatment:
    survives: bool
    harm: Harm | None = None


def table(ruleset: Ruleset) -> tuple[LastingInjury, ...]:
    """Empty in a game with no campaign."""
    return ruleset.campaign.injuries if ruleset.campaign else ()


def result_for(tables: CampaignTables, roll: int) -> LastingInjury:
    return row_for(tables.injuries, roll)


def suffer(ruleset: Ruleset, fighter: FighterState, result: LastingInjury, xp: int = 0) -> Harm:
    lowered = (key for key in result.lowers if not characteristics.at_floor(ruleset, fighter, key))
    return Harm(result, tuple(lowered), xp)


def roll(
    ruleset: Ruleset, tables: CampaignTables, fighter: FighterState, dice: Dice, key: str
) -> Harm | None:
    """One roll on the table, or None while the dice are waiting for it."""
    shows = dice.ask(key, tables.injury_dice, f"{fighter.name}'s lasting injury")
    if shows is None:
        return None
    return inflict(ruleset, fighter, result_for(tables, shows), dice, key)


def inflict(
    ruleset: Ruleset, fighter: FighterState, result: LastingInjury, dice: Dice, key: str
) -> Harm | None:
    """None while the dice are waiting for the XP that it gives."""
    xp = (
        dice.ask(f"{key}-xp", result.xp, f"{fighter.name}'s XP for {result.name}")
        if result.xp
        else 0
    )
    return None if xp is None else suffer(ruleset, fighter, result, xp)


def treat(ruleset: Ruleset, tables: CampaignTables, fighter: FighterState, dice: Dice) -> Treatment:
    doc = tables.doc
    outcome = row_for(doc.results, dice.roll("treatment", doc.dice, "The Doc's treatment")).outcome
    if outcome != "injury":
        return Treatment(survives=outcome == "recovery")
    shows = dice.roll("doc-injury", doc.injury_dice, "The injury that the Doc leaves")
    return Treatment(True, suffer(ruleset, fighter, result_for(tables, doc.injury_offset + shows)))


def describe(ruleset: Ruleset, harm: Harm) -> str:
    effects = [f"-1 {ruleset.characteristic[key].name}" for key in harm.lowered]
    if harm.result.lowers and not harm.lowered:
        effects.append("no worse than before")
    if harm.xp:
        effects.append(f"+{harm.xp} XP")
    effects.append(
        {
            "none": "no lasting harm",
            "recovery": "misses the next battle",
            "critical": "needs the Doc",
            "death": "dead, with all equipment lost" if harm.loses_equipment else "dead",
        }[harm.result.outcome]
    )
    return f"{harm.result.name} ({listed(effects)})"
