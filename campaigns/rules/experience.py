"""The XP that a fighter earns in a battle, with the working shown."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.rules.casualties import Casualty
from campaigns.rules.report import Combatant
from gangs.rules.state import GangState
from gangs.rules.wording import count


@dataclass(frozen=True, slots=True)
class Award:
    xp: int
    reason: str


def awards(gang: GangState, combatant: Combatant, victims: Sequence[Casualty]) -> tuple[Award, ...]:
    """Leaves out the XP of Lesson Learned, which comes with the injury."""
    rates = gang.tables.experience
    earned = [Award(rates.taking_part, "Took part")]
    for victim in victims:
        name, rank = victim.fighter.name, victim.fighter.rank
        whom = f"{name}, a {rank.name}" if rank.bounty else name
        earned.append(Award(rates.takedown + rank.bounty, f"Took out {whom}"))
        earned += [
            Award(harm.result.attacker_xp, f"{name}'s {harm.result.name}") for harm in victim.harms
        ]
    for key in combatant.unnamed_takedowns:
        known = gang.ruleset.rank.get(key)
        whom, bounty = (f"a {known.name}", known.bounty) if known else ("an enemy", 0)
        earned.append(Award(rates.takedown + bounty, f"Took out {whom}"))
    rallied = "Rallied" if combatant.rallies == 1 else f"Rallied {count(combatant.rallies, 'time')}"
    earned.append(Award(rates.rally * combatant.rallies, rallied))
    return tuple(award for award in earned if award.xp)
