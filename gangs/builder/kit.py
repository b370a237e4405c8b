"""What a fighter or the stash holds, and where each item could go."""

from dataclasses import dataclass

from gangs.rules import loadout
from gangs.rules.state import FighterState, GangState, Gear


@dataclass(frozen=True, slots=True)
class Belonging:
    gear: Gear
    fitted: bool
    destinations: list[tuple[str, str]]  # What the Move form posts, and its label.


def belongings(gang: GangState, fighter: FighterState | None) -> list[Belonging]:
    found = []
    for gear in fighter.gear if fighter else gang.stash:
        found.append(Belonging(gear, False, _destinations(gang, fighter, gear, None)))
        found += [Belonging(f, True, _destinations(gang, fighter, f, gear)) for f in gear.fittings]
    return found


def _destinations(
    gang: GangState, holder: FighterState | None, gear: Gear, host: Gear | None
) -> list[tuple[str, str]]:
    if gear.issued or gear.item.grafted:
        return []
    gang = loadout.without(gang, gear)
    at_home = [fighter for fighter in gang.members if fighter.status == "active"]
    places: list[tuple[str, FighterState | None, Gear | None]] = []
    if holder or host:
        places.append(("stash", None, None))
    if gear.item.fitting:
        places += [
            (f"weapon:{weapon.id}", fighter, weapon)
            for fighter, held in (*((f, f.gear) for f in at_home), (None, gang.stash))
            for weapon in held
            if loadout.fits(gear.item, weapon.item) and not (host and weapon.id == host.id)
        ]
    else:
        places += [(f"fighter:{f.id}", f, None) for f in at_home if not holder or f.id != holder.id]
    labelled = []
    for value, fighter, weapon in places:
        label = loadout.describe_place(fighter, weapon)
        problems = loadout.refusals(gang, fighter, gear, weapon)
        labelled.append((value, f"{label} ({problems[0].brief})" if problems else label))
    return labelled
