"""Writing what the tracker knows into the report. What it does not know is left as it was."""

from dataclasses import replace

from campaigns.rules import kit
from campaigns.rules.report import Combatant, Fate, Force, Report
from campaigns.rules.tracker.state import Crew, Piece, Table

_FATES: dict[str, Fate] = {"out": "out", "seriously-injured": "seriously-injured", "fled": "fled"}


def fill(report: Report, table: Table) -> Report:
    """A gang alone on the field is put down as the winner, which a scenario may overrule."""
    pairs = zip(report.sides, table.crews, strict=True)
    filled = replace(report, sides=tuple(_force(side, crew, table) for side, crew in pairs))
    if holder := filled.sole_holder:
        sides = tuple(replace(side, won=side is holder) for side in filled.sides)
        return replace(filled, sides=sides, drawn=False)
    return filled


def holds_field(crew: Crew) -> bool:
    """All that is known of an unnamed opponent is whether it bottled."""
    return any(piece.standing for piece in crew.pieces) if crew.gang else not crew.bottled_in


def _force(side: Force, crew: Crew, table: Table) -> Force:
    side = replace(side, bottled=bool(crew.bottled_in), held_field=holds_field(crew))
    if crew.gang is None:
        return side
    losable = [(p, m) for p in crew.pieces for m in p.magazines.values() if m.supply.lost]
    tracked = {key for _, magazine in losable for key in magazine.takes}
    lost = {key for piece, m in losable if m.key in piece.empty for key in m.takes}
    spent = lost | (set(side.spent) - tracked)
    return replace(
        side,
        crew=tuple(_combatant(each, table.pieces[each.fighter_id]) for each in side.crew),
        spent=tuple(s.key for s in kit.spendable(crew.gang, side) if s.key in spent),
    )


def _combatant(before: Combatant, piece: Piece) -> Combatant:
    return replace(
        before,
        fate=_FATES.get(piece.status, "standing"),
        by=piece.by or "",
        injury_rolls=piece.injury_rolls,
        cause=piece.cause or "",
        rallies=piece.rallies,
        unnamed_takedowns=tuple(piece.takedowns),
    )
