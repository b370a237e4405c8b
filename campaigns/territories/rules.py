"""Winning a territory in a battle."""

from collections.abc import Callable
from dataclasses import dataclass

from armoury.dice import Dice
from armoury.schema.entries import row_for
from armoury.schema.ruleset import Ruleset
from armoury.schema.turf import TerritoryType
from campaigns.battles.rules.report import Force
from gangs.rules.state import GangState


@dataclass(frozen=True, slots=True)
class Find:
    text: str
    territory: TerritoryType | None = None


# Given a gang, its side of the report, the Turf Size that it gained, and the dice.
Spoils = Callable[[GangState, Force, int, Dice], Find | None]


def on_new_turf(gang: GangState, side: Force, gained: int, dice: Dice) -> Find | None:
    size = gang.turf_size + gained
    return roll_for_gain(gang.ruleset, gang.name, size, dice, gang.id) if gained > 0 else None


def roll_for_gain(
    ruleset: Ruleset, gang_name: str, turf_size: int, dice: Dice, key: str
) -> Find | None:
    """For a gang whose Turf has just grown to `turf_size`. `key` tells its rolls from another's.

    None while the dice are waiting, or where the ruleset has no territories to roll for.
    """
    turf = ruleset.turf
    if not any(kind.low for kind in turf.territories):
        return None
    shows = dice.ask(f"find-{key}", turf.find_dice, f"{gang_name}: search for a Special Territory")
    if shows is None:
        return None
    working = f"{shows} + Turf Size {turf_size}, needing {turf.find_needs}"
    if shows + turf_size < turf.find_needs:
        return Find(f"No Special Territory on the new turf ({working}).")
    which = dice.ask(f"territory-{key}", turf.territory_dice, f"{gang_name}: the territory found")
    if which is None:
        return None
    kind = row_for(turf.territories, which)
    return Find(f"Won a Special Territory: {kind.name} ({working}).", kind)
