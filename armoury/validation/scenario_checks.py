"""Whether a ruleset's scenarios can be reported."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from armoury.schema.scenarios import (
    ENEMY,
    FACTS,
    MOST_TIMES,
    Battles,
    Deed,
    Question,
    Reward,
    Scenario,
)
from armoury.validation.checks import bad_dice


def faults(battles: Battles, scenarios: Sequence[Scenario]) -> Iterator[str]:
    """Each begins with the path to the entry at fault."""
    yield from bad_dice("battles > escape_dice", battles.escape_dice)
    yield from bad_dice("battles > lingering_dice", battles.lingering_dice)
    yield from _rewards("battles > apotheosis", battles.apotheosis, FACTS)
    for scenario in scenarios:
        where = f"scenarios > {scenario.key}"
        asked: list[Question | Deed] = [*scenario.questions, *scenario.deeds]
        facts = Counter([*FACTS, *(entry.key for entry in asked)])
        yield from (f"{where}: “{key}” is already a fact." for key in facts if facts[key] > 1)
        for entry in asked:
            if not 1 <= entry.most <= MOST_TIMES:
                yield f"{where} > {entry.key}: most must be from 1 to {MOST_TIMES}."
        for deed in scenario.deeds:
            yield from bad_dice(f"{where} > {deed.key}", deed.xp)
            if deed.limit and deed.limit.removeprefix(ENEMY) not in facts:
                yield f"{where} > {deed.key}: there is no fact “{deed.limit}”."
        yield from _rewards(f"{where} > rewards", scenario.rewards, facts)


def _rewards(where: str, rewards: Iterable[Reward], facts: Iterable[str]) -> Iterator[str]:
    for reward in rewards:
        inner = f"{where} > {reward.reason}"
        yield from bad_dice(inner, reward.credits)
        for fact in filter(None, (*reward.when, *reward.unless, reward.per)):
            if fact.removeprefix(ENEMY) not in facts:
                yield f"{inner}: there is no fact “{fact}”."
