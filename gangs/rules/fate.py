"""What becomes of a fighter's equipment when they leave the gang."""

from gangs.rules.state import FighterState, Gear


def left_behind(fighter: FighterState, status: str, *, gear_recovered: bool) -> list[Gear]:
    """What goes to the stash. A captive's equipment is out of the gang's reach."""
    if fighter.status == "captured" or status == "sold":
        return []
    loose = [gear for gear in fighter.gear if not gear.issued and not gear.item.grafted]
    if status == "retired":
        return loose
    return [gear for gear in loose if gear.item.kind != "armour"] if gear_recovered else []
