"""A ruleset's campaign tables. Dice are written as players write them: "2D6", "D3x10"."""

from typing import Literal

from armoury.entries import Entry, Record, Span


class Improvement(Entry, frozen=True, kw_only=True):
    """A row of the table that XP is spent on."""

    xp: int
    value: int
    characteristics: tuple[str, ...] = ()  # Any one of these.
    sets: Literal["", "primary", "secondary", "any"] = ""  # Where a skill comes from.
    chosen: bool = False  # The skill is picked, not rolled.
    promotes_from: str = ""
    promotes_to: str = ""


class GangerResult(Span, frozen=True, kw_only=True):
    characteristics: tuple[str, ...] = ()
    promotes_to: str = ""
    value: int = 0
    corrected_value: int | None = None  # Where the printed value is held to be a misprint.


class GangerTable(Record, frozen=True, kw_only=True):
    xp: int
    dice: str
    when_capped: int  # The roll that stands in when every choice is at its cap.
    results: tuple[GangerResult, ...]


class LastingInjury(Span, frozen=True, kw_only=True):
    key: str
    name: str
    text: str = ""
    aliases: tuple[str, ...] = ()
    outcome: Literal["none", "recovery", "critical", "death"]
    lowers: tuple[str, ...] = ()
    xp: str = ""
    attacker_xp: int = 0


class DocResult(Span, frozen=True, kw_only=True):
    outcome: Literal["death", "injury", "recovery"]


class Doc(Record, frozen=True, kw_only=True):
    fee: str
    dice: str
    results: tuple[DocResult, ...]
    injury_dice: str
    injury_offset: int  # Added to `injury_dice` to find a row of the injury table.


class Experience(Record, frozen=True, kw_only=True):
    taking_part: int
    takedown: int
    rally: int


class Capture(Record, frozen=True, kw_only=True):
    dice: str
    needs: int


class Guilders(Record, frozen=True, kw_only=True):
    """What they pay for a captive."""

    percent: int = 50
    rounded_to: int = 5
    return_dice: str = "D6"  # For a gang whose territory may bring its sold fighters home.


class Trade(Record, frozen=True, kw_only=True):
    dice: str
    reputation_per_bonus: int
    selling_loss: str
    least_sale: int


class CampaignTables(Record, frozen=True, kw_only=True):
    cycles: int
    least_reputation: int
    least_turf: int
    income_per_turf: int
    experience: Experience
    improvements: tuple[Improvement, ...]
    xp_per_advancement: int
    ganger_table: GangerTable
    injury_dice: str
    injuries: tuple[LastingInjury, ...]
    succumb_dice: str
    succumbs_on: int  # This or lower.
    capture: Capture
    guilders: Guilders = Guilders()
    doc: Doc
    trade: Trade
    succession_characteristic: str
