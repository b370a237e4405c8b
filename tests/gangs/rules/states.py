"""Gangs and fighters as the rules see them, with no database."""

import random
from dataclasses import replace

from armoury.dice import Dice
from armoury.store import shipped
from gangs.rules import characteristics, hiring
from gangs.rules.state import Advance, GangState, Gear, Scar

RULES = shipped.load("gang-war")


def gang(*types, house="goliath", ruleset="gang-war", **fields):
    rules = shipped.load(ruleset)
    empty = GangState("Slag Dogs", rules, rules.house[house], rules.budget, rules.budget)
    return replace(empty, **{"fighters": tuple(fighter(empty, kind) for kind in types), **fields})


def fighter(of, kind, *items, rank="", profile=None, **fields):
    """An item is a key or a `gear`. `profile` holds only what differs from the type's."""
    hired = hiring.recruit(of.ruleset, of.house.fighter_type(kind), "Vex")
    bought = (gear(item, rules=of.ruleset) if isinstance(item, str) else item for item in items)
    return replace(
        hired,
        gear=(*hired.gear, *bought),
        rank=of.ruleset.rank[rank] if rank else hired.rank,
        profile={**hired.profile, **(profile or {})},
        **fields,
    )


def gear(key, *fittings, value=0, rules=RULES):
    return Gear(rules.item[key], value, value, fittings=tuple(map(gear, fittings)), id=key)


def raised(*keys):
    return tuple(Advance("bought", characteristic=key) for key in keys)


def learned(*keys, origin="bought", rules=RULES):
    return tuple(Advance(origin, skill=rules.skill[key]) for key in keys)


def lowered(*keys):
    return tuple(Scar("old-wound", "Old Wound", (key,)) for key in keys)


def dice(seed=1, **typed):
    shows = {key.replace("_", "-"): str(face) for key, face in typed.items()}
    return Dice(typed=shows, rng=random.Random(seed))


def profile(of):
    return {key: characteristics.current(RULES, of, key) for key in RULES.characteristic}


def differences(before, after):
    old = profile(before)
    return {key: value for key, value in profile(after).items() if value != old[key]}


def codes(problems):
    return [problem.code for problem in problems]
