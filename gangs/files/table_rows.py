"""A gang in the columns of a gang list, for CSV and XLSX. Only its JSON holds everything."""

from gangs.rules.state import FighterState, GangState

HEADINGS = (
    *("Gang", "Ruleset", "House", "Name", "Type"),
    *("Equipment", "Skills", "Advancements", "Injuries"),
)
_NOT_IN_XML = dict.fromkeys((0xFFFE, 0xFFFF), "\N{REPLACEMENT CHARACTER}")


def rows(gang: GangState) -> list[tuple[str, ...]]:
    """Every row names the gang, so that the sheet may be sorted."""
    shared = (gang.name, gang.ruleset.name, gang.house.name)
    fighters = [_cells(fighter) for fighter in gang.members]
    body = (shared + cells for cells in fighters or [("",) * (len(HEADINGS) - len(shared))])
    return [HEADINGS, *(tuple(cell.translate(_NOT_IN_XML) for cell in row) for row in body)]


def _cells(fighter: FighterState) -> tuple[str, ...]:
    return (
        fighter.name,
        fighter.type.name,
        ", ".join(gear.item.name for gear in fighter.all_gear()),
        ", ".join(skill.name for skill in fighter.skills),
        ", ".join(a.characteristic for a in fighter.advances if a.characteristic),
        ", ".join(scar.name for scar in fighter.scars),
    )
