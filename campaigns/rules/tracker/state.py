"""Who stands where. Folding the taps builds it afresh, and nothing else alters it."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from armoury.schema import Ruleset, Trait
from armoury.tracking import Status, Tracking
from campaigns.rules import scenarios, takedowns
from campaigns.rules.report import Force, Gangs, Report
from campaigns.rules.tracker import ammo
from gangs.rules import characteristics
from gangs.rules.problems import Impossible
from gangs.rules.state import FighterState, GangState

Phase = Literal["priority", "action", "end"]
PHASES: tuple[Phase, ...] = get_args(Phase)
STATUSES: tuple[Status, ...] = get_args(Status)
GONE = ("out", "fled")


@dataclass(frozen=True, slots=True)
class Tap:
    """It names the state that it wants where it can, so two phones that agree do it once."""

    kind: str
    subject: str = ""  # A fighter's id, a side's place, or the `ref` of an earlier tap.
    value: str = ""
    ref: str = ""
    author: str = ""
    phone: str = ""


@dataclass(eq=False)
class Piece:
    """A fighter on the table."""

    fighter: FighterState
    crew: "Crew"
    ruleset: Ruleset
    magazines: dict[str, ammo.Magazine]
    status: Status = "active"
    ready: bool = True
    broken: bool = False
    blaze: bool = False
    damage: int = 0
    flesh_wounds: int = 0
    empty: dict[str, str] = field(default_factory=dict)  # The tap that emptied each magazine.
    by: str | None = None  # Who took them out: "" is nobody, and None is still to be asked.
    injury_rolls: int = 1
    cause: str | None = None  # The trait that took them out. Empty and None are as for `by`.
    rallies: int = 0
    takedowns: list[str] = field(default_factory=list)  # The ranks of unnamed enemies.
    tested: set[str] = field(default_factory=set)  # This round.

    @property
    def name(self) -> str:
        return self.fighter.name

    @property
    def gone(self) -> bool:
        return self.status in GONE

    @property
    def standing(self) -> bool:
        """Still in the fight."""
        return not self.gone and self.status != "seriously-injured"

    @property
    def most_wounds(self) -> int:
        return self.measure(self.crew.rules.wounds) or 0

    @property
    def wounds(self) -> int:
        return self.most_wounds - self.damage

    @property
    def toughness(self) -> int | None:
        whole = self.measure(self.crew.rules.toughness)
        return None if whole is None else whole - self.flesh_wounds

    def measure(self, key: str) -> int | None:
        return characteristics.current(self.ruleset, self.fighter, key)

    def has_skill(self, key: str) -> bool:
        return any(skill.key == key for skill in self.fighter.skills)


@dataclass(eq=False)
class Tactic:
    name: str
    ref: str
    author: str
    played: bool = False


@dataclass(eq=False)
class Crew:
    """One side. An unnamed opponent has no gang and no pieces."""

    place: int
    name: str
    gang: GangState | None
    rules: Tracking
    pieces: list[Piece] = field(default_factory=list)
    bottled_in: int = 0  # The round.
    held_in: int = 0  # The last round in which it passed a Bottle test.
    tactics: list[Tactic] = field(default_factory=list)


@dataclass(slots=True)
class Line:
    """A line of the log. A tap that was taken back keeps the words that it had."""

    tap: Tap
    round: int
    text: str
    taken_back: bool = False
    taken_back_by: Tap | None = None
    was: Status | None = None  # Its fighter's status before it.

    @property
    def latest(self) -> Tap:
        return self.taken_back_by or self.tap


@dataclass(eq=False)
class Table:
    rules: Tracking
    crews: list[Crew]
    pieces: dict[str, Piece]
    round: int = 1
    phase: Phase = "priority"
    priority: Crew | None = None
    priority_in: int = 0  # The round for which it was settled.
    ended: bool = False
    log: list[Line] = field(default_factory=list)
    taps: int = 0  # How many were folded, whether or not they are in the log.

    @property
    def following(self) -> tuple[int, Phase]:
        if self.phase == PHASES[-1]:
            return self.round + 1, PHASES[0]
        return self.round, PHASES[PHASES.index(self.phase) + 1]

    @property
    def has_unnamed(self) -> bool:
        return any(crew.gang is None for crew in self.crews)

    def enemies(self, piece: Piece) -> list[Piece]:
        return [other for other in self.pieces.values() if other.crew is not piece.crew]

    def causes(self, piece: Piece) -> list[Trait]:
        """What may have taken a fighter out, and would change their lasting injury."""
        if piece.status != "out":
            return []
        enemies = [enemy.fighter for enemy in self.enemies(piece)]
        allies = [ally.fighter for ally in piece.crew.pieces]
        return takedowns.possible(
            piece.ruleset, enemies, allies, by=piece.by or "", unnamed=self.has_unnamed
        )

    def named(self, state: str) -> str:
        return next(entry.name for entry in self.rules.statuses if entry.key == state)


def rules_of(ruleset: Ruleset) -> Tracking:
    if ruleset.tracking is None:
        raise Impossible(f"This version of {ruleset.name} has no rules for the battle tracker.")
    return ruleset.tracking


def deploy(report: Report, gangs: Gangs) -> Table:
    """The table before the first tap."""
    rules = rules_of(scenarios.ruleset_of(report, gangs))
    crews = [_crew(place, side, gangs, rules) for place, side in enumerate(report.sides)]
    return Table(rules, crews, {p.fighter.id: p for crew in crews for p in crew.pieces})


def _crew(place: int, side: Force, gangs: Gangs, rules: Tracking) -> Crew:
    gang = gangs.get(side.gang_id)
    if gang is None:
        return Crew(place, side.name, None, rules)
    crew = Crew(place, gang.name, gang, rules_of(gang.ruleset))
    chosen = {combatant.fighter_id for combatant in side.crew}
    for fighter in gang.members:
        if fighter.id in chosen:
            carried = {m.key: m for m in ammo.magazines(gang.ruleset, crew.rules, fighter)}
            crew.pieces.append(Piece(fighter, crew, gang.ruleset, carried))
    return crew
