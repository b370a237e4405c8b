"""A ruleset's Special Territories, and what working the turf pays."""

from typing import Literal

from armoury.entries import Record, Span


class Labour(Record, frozen=True, kw_only=True):
    """Work that pays by the dice, at a risk to each worker."""

    workers: int = 1  # The most who may be sent.
    ranks: tuple[str, ...]
    captives: bool = False  # The gang's captives may be sent, and come to no harm.
    die: str
    throws: int = 1  # Dice for each worker.
    fails_on: int = 0  # A die that shows this or less.
    fails_on_double: bool = False
    mishap: Literal["injury", "recovery", "lingering"]


class Gamble(Record, frozen=True, kw_only=True):
    die: str
    most_dice: int
    dropped_from: int  # A die that shows this or more pays nothing.
    lost_at: int  # This many dropped dice lose the territory.


class Boons(Record, frozen=True, kw_only=True):
    """What holding a territory does between incomes. Two of a kind do not add up."""

    doc_discount: int = 0
    rarity_reach: int = 0  # For one item after each battle.
    full_captive_price: bool = False
    sold_return_on: int = 0  # On a D6, for the gang's own fighters who are sold.


class TerritoryType(Span, frozen=True, kw_only=True):
    """With no rolls of its own, only an arbiter can grant it."""

    key: str
    name: str
    text: str = ""
    low: int = 0
    high: int = 0
    credits: int = 0
    per_reputation: int = 0
    most_credits: int | None = None
    # At most one of these four, each of which waits for the player.
    recruits: str = ""  # A free fighter of this rank, instead of the credits.
    takings: str = ""  # Dice for more credits.
    labour: Labour | None = None
    gamble: Gamble | None = None
    boons: Boons = Boons()

    @property
    def choices(self) -> int:
        return sum(map(bool, (self.recruits, self.takings, self.labour, self.gamble)))


class Turf(Record, frozen=True, kw_only=True):
    work: str = "D6x10"  # The post-battle action.
    find_dice: str = "D6"
    find_needs: int = 7  # With the new Turf Size added.
    territory_dice: str = "D66"
    territories: tuple[TerritoryType, ...] = ()

    def territory(self, key: str) -> TerritoryType | None:
        return next((kind for kind in self.territories if kind.key == key), None)
