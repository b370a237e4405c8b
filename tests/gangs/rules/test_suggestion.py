import random
from dataclasses import replace

import pytest

from armoury.store import shipped
from gangs.rules import check, suggestion
from gangs.rules.state import GangState

HOUSES = [
    (key, house.key) for key in ("gang-war", "underhive") for house in shipped.load(key).houses
]


def suggested(key, house, seed, budget=None):
    ruleset = shipped.load(key)
    budget = budget or ruleset.budget
    gang = GangState("Gang", ruleset, ruleset.house[house], budget, credits=budget)
    gang = replace(gang, fighters=tuple(suggestion.suggest(gang, random.Random(seed))))
    return replace(gang, credits=budget - gang.rating)


@pytest.mark.parametrize(("key", "house"), HOUSES)
@pytest.mark.parametrize("budget", [None, 750, 2000])
def test_a_suggested_gang_is_legal_armed_and_spends_its_budget(key, house, budget):
    for seed in range(3):
        gang = suggested(key, house, seed, budget)
        assert check.problems(gang) == []
        assert gang.credits <= gang.budget * 0.05
        assert all(any(g.item.kind == "weapon" for g in f.gear) for f in gang.fighters)
        assert len({fighter.name for fighter in gang.fighters}) == len(gang.fighters)


def test_a_budget_too_small_for_anyone_suggests_nobody():
    assert suggested("gang-war", "goliath", 0, budget=20).fighters == ()
