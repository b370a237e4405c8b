"""A battle report: what the players say happened, before any dice."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

Fate = Literal["standing", "out", "seriously-injured", "fled"]

MOST_SIDES = 8
MOST_IN_CREW = 60
MOST_INJURY_ROLLS = 6
MOST_RALLIES = 9
MOST_CREDITS = 10_000
MOST_STEPS = 100  # Of Reputation or Turf Size, either way.
UNNAMED = "Another gang"


@dataclass(frozen=True, slots=True)
class Combatant:
    """One fighter of a crew, and how their battle ended."""

    fighter_id: str
    fate: Fate = "standing"
    by: str = ""  # The enemy who took them out of action, if anyone did.
    injury_rolls: int = 1  # One for each Out of Action result on the Injury dice.
    rallies: int = 0
    # Enemies of an unnamed gang whom they took out: each one's rank, or "" if it does not matter.
    unnamed_takedowns: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Force:
    """One side of a report. An unnamed opponent has no gang and no crew."""

    gang_id: str = ""
    crew: tuple[Combatant, ...] = ()
    won: bool = False
    held_field: bool = False  # Still had fighters on it at the end.
    credits: int = 0
    reputation: int = 0
    turf_size: int = 0
    name: str = UNNAMED


@dataclass(frozen=True, slots=True)
class Report:
    """With no winner it is a draw."""

    sides: tuple[Force, ...]

    @property
    def gang_ids(self) -> tuple[str, ...]:
        return tuple(side.gang_id for side in self.sides if side.gang_id)

    @property
    def sole_holder(self) -> Force | None:
        holders = [side for side in self.sides if side.held_field]
        return holders[0] if len(holders) == 1 else None

    def combatants(self) -> Iterator[tuple[Force, Combatant]]:
        return ((side, combatant) for side in self.sides for combatant in side.crew)

    def result(self, side: Force) -> Literal["won", "drew", "lost"]:
        if side.won:
            return "won"
        return "lost" if any(other.won for other in self.sides) else "drew"

    def with_crews(self, crews: Mapping[str, Sequence[str]]) -> "Report":
        """Those who stay keep their place, on which a draw depends, and what was said of them."""
        present = {fighter_id for crew in crews.values() for fighter_id in crew}
        sides = []
        for side in self.sides:
            chosen = crews.get(side.gang_id, ())
            known = {combatant.fighter_id: combatant for combatant in side.crew}
            crew = [
                combatant if combatant.by in present else replace(combatant, by="")
                for combatant in side.crew
                if combatant.fighter_id in chosen
            ]
            crew += [Combatant(fighter_id) for fighter_id in chosen if fighter_id not in known]
            sides.append(replace(side, crew=tuple(crew)))
        return Report(tuple(sides))
