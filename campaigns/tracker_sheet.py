"""The table as one player's phone shows it, in ready strings."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any

from armoury.schema import Trait
from armoury.tracking import Action
from campaigns.actions import tracking
from campaigns.desk import Desk
from campaigns.rules import scenarios
from campaigns.rules.report import MOST_INJURY_ROLLS
from campaigns.rules.tracker import ending, fold, prompts, tray
from campaigns.rules.tracker.ammo import Magazine
from campaigns.rules.tracker.state import PHASES, STATUSES, Crew, Line, Piece, Table, Tactic
from gangs import cards
from gangs.cards import Card, Stat, Term
from gangs.models import Gang
from gangs.rules.state import GangState

LOG_SHOWN, ROLLS_SHOWN = 25, 6
_COSTS = {"forced": "Must", "simple": "Simple", "basic": "Basic", "double": "Double"}
# By kind and value, the tap that looks like taking it back.
_OPPOSITES = {
    **{(kind, "on"): (kind, "off") for kind in ("ready", "broken", "blaze")},
    **{(kind, "off"): (kind, "on") for kind in ("ready", "broken", "blaze")},
    ("wound", "lose"): ("wound", "regain"),
    ("wound", "regain"): ("wound", "lose"),
    ("flesh", "take"): ("flesh", "shed"),
    ("flesh", "shed"): ("flesh", "take"),
    ("recovery", "flesh"): ("flesh", "shed"),
    ("nerve", "fail"): ("broken", "off"),
    ("rally", "pass"): ("broken", "on"),
}


@dataclass(frozen=True, slots=True)
class Ammo:
    magazine: Magazine
    emptied_by: str  # The tap, if it is empty.
    note: str


@dataclass(frozen=True, slots=True)
class Row:
    id: str
    piece: Piece
    card: Card
    status: Term
    stats: tuple[Stat, ...]
    actions: list[tuple[str, list[Term]]]
    terrain: list[Term]  # Actions that need a door, say.
    ammo: list[Ammo]
    cool: prompts.Check
    enemies: list[Piece]
    causes: list[Trait]


@dataclass(frozen=True, slots=True)
class Side:
    crew: Crew
    gang: Gang | None
    own: bool
    rows: list[Row]
    hand: list[tuple[Tactic, bool]]  # Each card, and whether this player may read it.

    @property
    def standing(self) -> int:
        return sum(piece.standing for piece in self.crew.pieces)

    @property
    def ready(self) -> int:
        return sum(piece.ready and not piece.gone for piece in self.crew.pieces)


def build(desk: Desk, table: Table, *, whole_log: bool) -> dict[str, Any]:
    campaign, rules = desk.draft.campaign, table.rules
    ruleset = scenarios.ruleset_of(desk.draft.report, desk.gangs)
    sides = sorted((_side(desk, table, crew) for crew in table.crews), key=lambda s: not s.own)
    due = prompts.due(table, apotheosis=bool(campaign and campaign.in_apotheosis))
    log = table.log[::-1]
    standing = [line for line in log if not line.taken_back]
    prized = [(rank.key, rank.name) for rank in ruleset.ranks if rank.bounty]
    return {
        "table": table,
        "sides": sides,
        "due": due,
        "uncredited": [row for side in sides for row in side.rows if row.piece in due.credits],
        "unexplained": [row for side in sides for row in side.rows if row.piece in due.causes],
        "help": {entry.key: entry for entry in (*rules.prompts, *rules.statuses)},
        "phases": PHASES,
        "statuses": [(status, table.named(status)) for status in STATUSES],
        "unnamed_ranks": [*prized, ("", "Other")] if table.has_unnamed else [],
        "injury_rolls": [number + 1 for number in range(MOST_INJURY_ROLLS)],
        "columns": ruleset.columns,
        "version_id": next(iter(desk.rosters.values())).gang.version_id,
        "dice": list(tray.on_offer(ruleset)),
        "rolls": [line for line in standing if line.tap.kind == fold.ROLL][:ROLLS_SHOWN],
        "last": next(iter(standing), None),
        "without_last": _without(standing[0]) if standing else "",
        "log": log if whole_log else log[:LOG_SHOWN],
        "older": 0 if whole_log else len(log[LOG_SHOWN:]),
        "holders": [crew for crew in table.crews if ending.holds_field(crew)],
    }


def _without(line: Line) -> str:
    """Taps that a phone can draw while its Take back of the last line waits."""
    tap = line.tap
    if line.was is None:
        return ""
    ammo = {"empty": "reload", "reload": "empty", "ransack": "empty"}.get(tap.kind)
    opposite = (ammo, tap.value) if ammo else _OPPOSITES.get((tap.kind, tap.value))
    looks = [opposite, ("status", line.was)] if opposite else [("status", line.was)]
    return " ".join(f"{kind}:{tap.subject}:{value}" for kind, value in looks)


def _side(desk: Desk, table: Table, crew: Crew) -> Side:
    name = desk.request.user.get_username()
    hand = [(card, tracking.may_see(card, crew, desk.rosters, name)) for card in crew.tactics]
    if crew.gang is None:
        return Side(crew, None, False, [], hand)
    roster = desk.rosters[crew.gang.id]
    rows = [_row(table, crew.gang, piece) for piece in crew.pieces]
    return Side(crew, roster.gang, roster.is_owner, rows, hand)


def _row(table: Table, gang: GangState, piece: Piece) -> Row:
    card = cards.card(gang, piece.fighter)
    actions = prompts.actions(piece)
    status = next(entry for entry in table.rules.statuses if entry.key == piece.status)
    return Row(
        id=piece.fighter.id,
        piece=piece,
        card=card,
        status=Term(status.name, status.text),
        stats=tuple(_stat_now(piece, stat) for stat in card.stats),
        actions=_by_cost(piece, [action for action in actions if not action.near]),
        terrain=[
            Term(a.name, f"{_COSTS[a.cost]}, by {a.near}. {a.text}") for a in actions if a.near
        ],
        ammo=[Ammo(m, piece.empty.get(m.key, ""), _note(m)) for m in piece.magazines.values()],
        cool=prompts.cool_check(piece),
        enemies=table.enemies(piece),
        causes=table.causes(piece),
    )


def _stat_now(piece: Piece, stat: Stat) -> Stat:
    rules = piece.crew.rules
    now = {rules.wounds: piece.wounds, rules.toughness: piece.toughness}.get(stat.key)
    if now is None or now == piece.measure(stat.key):
        return stat
    return replace(stat, value=str(now), mark="down", working=f"{stat.value} before this battle.")


def _by_cost(piece: Piece, actions: list[Action]) -> list[tuple[str, list[Term]]]:
    groups: defaultdict[str, list[Term]] = defaultdict(list)
    for action in actions:
        groups[action.cost].append(Term(action.name, action.text or _source_text(piece, action)))
    return [(label, groups[cost]) for cost, label in _COSTS.items() if cost in groups]


def _source_text(piece: Piece, action: Action) -> str:
    source = piece.ruleset.skill.get(action.skill) or piece.ruleset.item.get(action.item)
    return source.text if source else ""


def _note(magazine: Magazine) -> str:
    supply = magazine.supply
    needs = f"Ammo {' / '.join(magazine.needs)}"
    checks = {"symbol": needs, "always": f"{needs} after every use", "fails": "One use"}
    reloads = {
        "check": "",
        "free": "reloads with no check",
        "cache": "reloads only at an ammo cache",
        "never": "lost for good if it runs out" if supply.lost else "no reloading",
    }
    worst = f"worst of {supply.worst_of} rolls" if supply.worst_of > 1 else ""
    return ", ".join(filter(None, (checks[supply.check], worst, reloads[supply.reload])))
