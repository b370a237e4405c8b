"""Whether a ruleset's battles can be tracked."""

from collections.abc import Iterator
from pkgutil import resolve_name
from typing import get_args

from armoury.schema.ruleset import Ruleset
from armoury.schema.tracking import Condition, Status
from armoury.validation.checks import bad_dice, unknown

# Named and not imported, since battle rules are built on this package.
BATTLE_RULES = "campaigns.battle_rules.registry:BATTLE_RULES"


def faults(ruleset: Ruleset) -> Iterator[str]:
    """Each begins with the path to the entry at fault."""
    if (key := ruleset.battle_rules) and key not in (known := resolve_name(BATTLE_RULES)):
        yield f"battle_rules: this Turfbook does not play “{key}”. Choose from {', '.join(known)}."
    if (rules := ruleset.tracking) is None:
        return
    measures = (rules.wounds, rules.toughness, rules.nerve.characteristic)
    yield from unknown("tracking", "characteristic", measures, ruleset.characteristic)
    yield from unknown("tracking", "column", [rules.ammo_column], [c.key for c in ruleset.columns])
    states = (*get_args(Status), *get_args(Condition))
    yield from unknown("tracking > statuses", "status", states, [s.key for s in rules.statuses])
    yield from unknown("tracking > ammo", "trait", rules.ammo, ruleset.trait)
    yield from unknown("tracking > bottle", "skill", rules.bottle.skills, ruleset.skill)
    for action in rules.actions:
        where = f"tracking > actions > {action.key}"
        yield from unknown(where, "skill", (action.skill, action.simple_with), ruleset.skill)
        yield from unknown(where, "item", [action.item], ruleset.item)
    thrown = (*rules.dice, rules.bottle.dice, rules.nerve.dice, rules.nerve.broken_dice)
    yield from bad_dice("tracking", *thrown)
    if not 1 <= rules.bottle.underdog_lowest_of <= 6:
        yield "tracking > bottle: underdog_lowest_of must be from 1 to 6."
