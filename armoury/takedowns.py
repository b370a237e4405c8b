"""What a trait does, after the battle, to a fighter whom it took Out of Action."""

from armoury.entries import Record, Span


class TakedownResult(Span, frozen=True, kw_only=True):
    injury: str


class Takedown(Record, frozen=True, kw_only=True):
    """With neither `injury` nor `dice`, the usual Lasting Injury roll is made."""

    injury: str = ""  # Suffered with no roll, which earns the attacker no bonus.
    dice: str = ""  # Thrown on `results`, in place of each Lasting Injury roll.
    results: tuple[TakedownResult, ...] = ()
    in_place_of_permanent: str = ""  # The injury for any that lowers a characteristic.
    recovery: bool = False  # Even a harmless result misses the next battle.
    loses_equipment: bool = False  # Nothing of a dead fighter's reaches the stash.
    lingers: bool = False  # It stays on the table, where it may take its own side too.

    @property
    def injuries(self) -> list[str]:
        return [self.injury, self.in_place_of_permanent, *(row.injury for row in self.results)]
