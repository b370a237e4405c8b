"""Scenarios: what a report asks about each, and the rewards that follow from the answers."""

from typing import Literal

from armoury.entries import Entry, Record

Role = Literal["", "attacker", "defender"]

ENEMY = "enemy-"  # Before any fact: the same fact, summed over the other gangs.
FACTS = (
    "attacker",
    "defender",
    "won",
    "drew",
    "lost",
    "held-field",
    "bottled",
    "first-meeting",
    "freed",  # Captives whom the gang rescued.
    "upset",  # It beat a gang with more Reputation.
    "humbled",  # It lost to a gang with less.
)


class Question(Entry, frozen=True, kw_only=True):
    """Its answer is a fact with the same key: a number, or 1 for yes."""

    most: int = 1
    each: bool = False  # Asked of each gang, rather than once for the battle.


class Deed(Entry, frozen=True, kw_only=True):
    """Something that earns a fighter XP. The crew's total is a fact with the same key."""

    xp: int | str  # A number or dice, each time.
    by: Role = ""
    most: int = 1
    limit: str = ""  # A fact that the crew's total cannot exceed.
    unhurt: bool = False  # Not for a fighter who ended the battle down.


class Reward(Record, frozen=True, kw_only=True):
    """Goes to every gang of which the facts are true."""

    reason: str
    when: dict[str, int] = {}  # Each fact must be at least this.
    unless: tuple[str, ...] = ()  # Each fact must be 0.
    per: str = ""  # Given as many times as this fact counts.
    credits: int | str = 0  # A number or dice.
    taken_from: Role = ""  # Who pays those credits, as far as they can.
    reputation: int = 0
    turf_size: int = 0
    leader_xp: int = 0


class Scenario(Entry, frozen=True, kw_only=True):
    roles: bool = False  # It needs an attacker and a defender.
    rescue: bool = False  # Played only when a captive's gang declares it, as the attacker.
    freed_xp: int = 0  # For each captive who gets away.
    questions: tuple[Question, ...] = ()
    deeds: tuple[Deed, ...] = ()
    rewards: tuple[Reward, ...] = ()


class Battles(Record, frozen=True, kw_only=True):
    """What holds for a battle whatever its scenario."""

    escape_dice: str = "D6"
    lingering_dice: str = "D6"
    lingering_clears_on: int = 4
    apotheosis: tuple[Reward, ...] = ()
