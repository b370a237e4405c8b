"""From the list of taps to the table. Taking one back folds the rest as if it never was."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from campaigns.rules.report import Gangs, Report
from campaigns.rules.tracker import fighters
from campaigns.rules.tracker.fighters import RESULTS, one_of
from campaigns.rules.tracker.state import PHASES, Crew, Line, Phase, Table, Tactic, Tap, deploy
from gangs.rules.problems import Impossible

TAKE_BACK, ROLL, TACTIC, PLAY, END = "back", "roll", "tactic", "play", "end"
MOST_TACTICS = 20


def fold(report: Report, gangs: Gangs, taps: Sequence[tuple[Tap, str]]) -> Table:
    """Each tap comes with the words that it had when it was made."""
    table = deploy(report, gangs)
    table.taps = len(taps)
    struck = {tap.subject: tap for tap, _ in taps if tap.kind == TAKE_BACK}
    for tap, first_said in taps:
        if tap.ref in struck:
            table.log.append(Line(tap, table.round, first_said, True, struck[tap.ref]))
        elif tap.kind != TAKE_BACK:
            was = piece.status if (piece := table.pieces.get(tap.subject)) else None
            # It may have leant on a tap since taken back, or on a fighter who has left the crew.
            with suppress(Impossible):
                if text := apply(table, tap):
                    table.log.append(Line(tap, table.round, text, was=was))
    return table


def apply(table: Table, tap: Tap) -> str:
    """Its line for the log, or nothing if the table is already as the tap would have it."""
    if tap.kind == TAKE_BACK:
        return _take_back(table, tap)
    _require_unended(table, tap)
    if step := fighters.STEPS.get(tap.kind):
        piece = table.pieces.get(tap.subject)
        if piece is None:
            raise Impossible("That fighter is not in this battle.")
        if piece.gone and tap.kind not in fighters.EVEN_IF_GONE:
            raise Impossible(f"{piece.name} has left the table.")
        return step(table, piece, tap)
    if crew_step := _FOR_CREW.get(tap.kind):
        places = {str(crew.place): crew for crew in table.crews}
        return crew_step(table, places[one_of(tap.subject, places)], tap)
    return _FOR_TABLE[one_of(tap.kind, _FOR_TABLE)](table, tap)


def _require_unended(table: Table, tap: Tap) -> None:
    if table.ended and tap.kind != END:
        raise Impossible("The battle has ended. Reopen it to change anything.")


def _take_back(table: Table, tap: Tap) -> str:
    for line in table.log:
        if line.tap.ref == tap.subject and not line.taken_back:
            _require_unended(table, line.tap)  # Or the table would part from its report.
            return f"Took back: {line.text}"
    return ""


def _round(table: Table, written: str) -> int:
    """One that has begun, or the next."""
    return int(one_of(written, [str(number + 1) for number in range(table.round + 1)]))


def _phase(table: Table, tap: Tap) -> str:
    number, phase = _round(table, tap.subject), one_of(tap.value, PHASES)
    if (number, PHASES.index(phase)) <= (table.round, PHASES.index(table.phase)):
        return ""
    _move_on(table, number, phase)
    return f"Round {number}: {phase.title()} phase"


def _move_on(table: Table, number: int, phase: Phase) -> None:
    if number > table.round:
        for piece in table.pieces.values():
            piece.ready, piece.tested = True, set()
    table.round, table.phase = number, phase


def _priority(table: Table, crew: Crew, tap: Tap) -> str:
    number = _round(table, tap.value)
    if number < table.round or (table.priority is crew and table.priority_in == number):
        return ""
    if number > table.round or table.phase == "priority":
        _move_on(table, number, "action")
    table.priority, table.priority_in = crew, number
    return f"Priority to {crew.name}"


def _bottle(table: Table, crew: Crew, tap: Tap) -> str:
    holds = one_of(tap.value, RESULTS) == "pass"
    if crew.bottled_in or (holds and crew.held_in == table.round):
        return ""
    if holds:
        crew.held_in = table.round
        return f"{crew.name} passed the Bottle test"
    crew.bottled_in = table.round
    return f"{crew.name} bottled out"


def _tactic(table: Table, crew: Crew, tap: Tap) -> str:
    """The log is shared, and a card is secret until it is played."""
    if not tap.value:
        raise Impossible("Type the name of the Tactics card.")
    if len(crew.tactics) >= MOST_TACTICS:
        raise Impossible(f"A gang can hold up to {MOST_TACTICS} Tactics cards.")
    crew.tactics.append(Tactic(tap.value, tap.ref, tap.author))
    return f"{crew.name} drew a Tactics card"


def _play(table: Table, crew: Crew, tap: Tap) -> str:
    hand = {card.ref: card for card in crew.tactics}
    card = hand[one_of(tap.value, hand)]
    if card.played:
        return ""
    card.played = True
    return f"{crew.name} played {card.name}"


def _end(table: Table, tap: Tap) -> str:
    if table.ended:
        return ""
    table.ended = True
    return "The battle ended"


_FOR_CREW: dict[str, Callable[[Table, Crew, Tap], str]] = {
    "priority": _priority,
    "bottle": _bottle,
    TACTIC: _tactic,
    PLAY: _play,
}
_FOR_TABLE: dict[str, Callable[[Table, Tap], str]] = {
    "phase": _phase,
    ROLL: lambda table, tap: f"{tap.subject} rolled: {tap.value}",
    END: _end,
}
