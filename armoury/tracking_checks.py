"""Whether a ruleset's battles can be tracked."""

from collections.abc import Container, Iterable, Iterator
from typing import get_args

from armoury import dice
from armoury.schema import Ruleset
from armoury.tracking import Condition, Status


def faults(ruleset: Ruleset) -> Iterator[str]:
    """Each begins with the path to the entry at fault."""
    if (rules := ruleset.tracking) is None:
        return
    measures = (rules.wounds, rules.toughness, rules.nerve.characteristic)
    yield from _missing("tracking", "characteristic", measures, ruleset.characteristic)
    yield from _missing("tracking", "column", [rules.ammo_column], [c.key for c in ruleset.columns])
    states = (*get_args(Status), *get_args(Condition))
    yield from _missing("tracking > statuses", "status", states, [s.key for s in rules.statuses])
    yield from _missing("tracking > ammo", "trait", rules.ammo, ruleset.trait)
    yield from _missing("tracking > bottle", "skill", rules.bottle.skills, ruleset.skill)
    for action in rules.actions:
        where = f"tracking > actions > {action.key}"
        yield from _missing(where, "skill", (action.skill, action.simple_with), ruleset.skill)
        yield from _missing(where, "item", [action.item], ruleset.item)
    for notation in (*rules.dice, rules.bottle.dice, rules.nerve.dice, rules.nerve.broken_dice):
        try:
            dice.parse(notation)
        except ValueError as error:
            yield f"tracking: {error}"
    if not 1 <= rules.bottle.underdog_lowest_of <= 6:
        yield "tracking > bottle: underdog_lowest_of must be from 1 to 6."


def _missing(where: str, what: str, keys: Iterable[str], known: Container[str]) -> Iterator[str]:
    return (f"{where}: there is no {what} “{key}”." for key in keys if key and key not in known)
