"""Judging a tap by what its phone had seen, so that a late one never overrides a newer fact."""

from dataclasses import dataclass

from campaigns.rules.tracker import fold
from campaigns.rules.tracker.state import Line, Table, Tap
from gangs.rules.problems import Impossible

Fact = tuple[str, ...]

# Each is taken once, so two phones that give different results disagree.
_TESTS = ("priority", "bottle", "nerve", "rally", "recovery", "flee")
# Two of these may be one wound noted twice, or two wounds. Only the players know.
_COUNTED = ("wound", "flesh", "takedown")
_PASSING_STATUSES = ("active", "engaged", "pinned")
_TURN = ("phase", "priority")
# What a tap settles about its fighter or crew, where that is not just its own kind.
_SETTLES = {
    "nerve": ("broken",),
    "rally": ("broken",),
    "recovery": ("status", "flesh", "credit"),
    "flee": ("status",),
}
_WIPES = {"status": ("credit", "cause", "injuries"), "credit": ("cause",)}


class Stale(Impossible):
    """The tap could be made, but not by someone who has yet to see what happened since."""


@dataclass(frozen=True, slots=True)
class Sight:
    """The table that a phone showed: the first so many taps, and then its own."""

    taps: int
    round: int
    phone: str = ""

    def missed(self, tap: Tap) -> bool:
        return int(tap.ref) > self.taps and not (self.phone and tap.phone == self.phone)


def apply(table: Table, tap: Tap, sight: Sight) -> str:
    """As `fold.apply`, but raises for a tap that is stale. The table is then to be thrown away."""
    clashes = [line for line in _news(table, sight) if _clashes(table, tap, line)]
    that_round = [line for line in clashes if line.round == sight.round]
    if tap.kind not in _COUNTED and any(_repeats(tap, line) for line in that_round[-1:]):
        return ""
    if sight.round != table.round and _lasts_a_round(tap) and not table.ended:
        since = _since(clashes) if clashes else f"It is now round {table.round}."
        raise Stale(f"It was tapped in round {sight.round}. {since}")
    text = fold.apply(table, tap)
    if text and clashes:
        raise Stale(_since(clashes))
    this_round = (line for line in table.log if line.round == table.round)
    if not text and tap.kind in _TESTS and not any(_repeats(tap, line) for line in this_round):
        raise Impossible("That test is no longer due. To change its result, take that back first.")
    return text


def _news(table: Table, sight: Sight) -> list[Line]:
    """What the phone missed, oldest first. A tap that came and went unseen is no news."""
    changed = (
        line
        for line in table.log
        if sight.missed(line.latest) and not (line.taken_back and sight.missed(line.tap))
    )
    news = (line for line in changed if line.tap.kind != fold.ROLL)
    return sorted(news, key=lambda line: int(line.latest.ref))


def _clashes(table: Table, tap: Tap, news: Line) -> bool:
    if tap.kind == fold.END:
        return True
    if tap.kind == "phase":  # Time only moves on, unless someone has turned it back.
        return news.taken_back and news.tap.kind in _TURN
    if tap.kind == fold.TAKE_BACK:
        targets = (line.tap for line in table.log if line.tap.ref == tap.subject)
        return any(_may_lean_on(news.tap, target) for target in targets)
    if news.taken_back and tap.kind != fold.ROLL and _may_lean_on(tap, news.tap):
        return True
    return bool(_at_stake(table, tap) & _settles(news.tap))


def _may_lean_on(later: Tap, earlier: Tap) -> bool:
    """Whether `later` might mean something else, or nothing, with `earlier` taken back."""
    if earlier.kind in _TURN or (earlier.kind == "bottle" and later.kind in ("flee", "status")):
        return True
    if earlier.kind in ("status", "flesh", "recovery", "flee", "credit"):
        return later.subject == earlier.subject
    return bool(_settles(later) & _settles(earlier))


def _settles(tap: Tap) -> set[Fact]:
    if tap.kind in ("empty", "reload", "ransack"):
        return {("ammo", tap.subject, tap.value)}
    if tap.kind in (fold.TACTIC, fold.PLAY):
        return {("card", tap.ref if tap.kind == fold.TACTIC else tap.value)}
    if tap.kind == "priority":
        return {("priority", tap.value)}
    return {(fact, tap.subject) for fact in _SETTLES.get(tap.kind, (tap.kind,))}


def _at_stake(table: Table, tap: Tap) -> set[Fact]:
    facts = _settles(tap) | {(fact, tap.subject) for fact in _WIPES.get(tap.kind, ())}
    piece = table.pieces.get(tap.subject)
    if piece and piece.toughness == 1 and (tap.kind, tap.value) == ("flesh", "take"):
        facts.add(("status", tap.subject))
    return facts


def _lasts_a_round(tap: Tap) -> bool:
    passing = tap.kind == "status" and tap.value in _PASSING_STATUSES
    return passing or tap.kind in ("ready", *_TESTS)


def _repeats(tap: Tap, line: Line) -> bool:
    same = (tap.kind, tap.subject, tap.value) == (line.tap.kind, line.tap.subject, line.tap.value)
    return same and not line.taken_back


def _since(clashes: list[Line]) -> str:
    line = clashes[-1]
    verb = "taken back" if line.taken_back else "tapped"
    return f"{line.latest.author or 'Someone'} has since {verb} “{line.text}”."
