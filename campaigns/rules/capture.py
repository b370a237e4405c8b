"""The capture roll of the one gang left on the field, and the draw that follows it."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from armoury.dice import Dice
from armoury.tables import Capture
from campaigns.rules.casualties import Casualty

ROLL_KEY = "capture"


@dataclass(frozen=True, slots=True)
class Attempt:
    needs: int
    fallen: int
    shows: int | None
    candidates: tuple[Casualty, ...] = ()  # In the order of the draw's faces.
    captive: Casualty | None = None

    @property
    def succeeds(self) -> bool:
        return self.shows is not None and self.shows + self.fallen >= self.needs


def draw_key(candidates: Sequence[Casualty]) -> str:
    """A draw belongs to the cards that it was made from, and to no others."""
    cards = " ".join(casualty.fighter.id for casualty in candidates)
    return f"draw-{hashlib.sha256(cards.encode()).hexdigest()[:8]}"


def attempt(table: Capture, captor: str, fallen: Sequence[Casualty], dice: Dice) -> Attempt | None:
    """None when there is nobody to take. Asked last, as every other roll bears on the draw."""
    candidates = tuple(casualty for casualty in fallen if _may_be_taken(casualty))
    if not candidates:
        return None
    shows = dice.ask(ROLL_KEY, table.dice, f"Capture roll for {captor}")
    rolled = Attempt(table.needs, len(fallen), shows)
    if dice.waiting or not rolled.succeeds:
        return rolled
    card: int | None = 1
    if len(candidates) > 1:
        # Leaving out those who cannot be taken is the same as discarding them and drawing again.
        card = dice.ask(draw_key(candidates), f"D{len(candidates)}", "The captive drawn")
    captive = candidates[card - 1] if card else None
    return Attempt(table.needs, len(fallen), shows, candidates, captive)


def _may_be_taken(casualty: Casualty) -> bool:
    fighter = casualty.fighter
    left_for_dead = fighter.critical or casualty.suffers("critical") or casualty.suffers("death")
    return fighter.status == "active" and not left_for_dead
