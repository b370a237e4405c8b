import random
from collections import Counter
from itertools import combinations, permutations

from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.rules import pairings


def names(number):
    return [f"gang {seat}" for seat in range(number)]


def season(gangs, cycles):
    met, byes = [], []
    for cycle in range(cycles):
        drawn = pairings.draw(gangs, met, byes, random.Random(cycle))
        met += drawn.pairs
        byes += filter(None, [drawn.bye])
    return Counter(map(frozenset, met)), byes


@st.composite
def histories(draw):
    gangs = names(draw(st.integers(2, 7)))
    met = draw(st.lists(st.sampled_from(list(combinations(gangs, 2))), max_size=30))
    return gangs, met, draw(st.lists(st.sampled_from(gangs), max_size=9))


@settings(derandomize=True, deadline=None, max_examples=80)
@given(histories(), st.integers(0, 99))
def test_no_other_fair_draw_has_fewer_rematches(history, seed):
    gangs, met, byes = history
    drawn = pairings.draw(gangs, met, byes, random.Random(seed))
    seated = [gang for pair in drawn.pairs for gang in pair] + [drawn.bye] * (len(gangs) % 2)
    assert sorted(seated) == gangs

    def cost(pairs):
        times = [met.count(tuple(sorted(pair))) for pair in pairs]
        return sum(map(bool, times)), sum(times)

    fewest = min(map(byes.count, gangs))
    fair = (o for o in permutations(gangs) if not len(o) % 2 or byes.count(o[-1]) == fewest)
    best = min(cost(zip(order[::2], order[1::2], strict=False)) for order in fair)
    assert (cost(drawn.pairs), drawn.rematches) == (best, best[0])
    assert drawn.bye is None or byes.count(drawn.bye) == fewest


def test_every_gang_rests_once_before_any_rests_twice():
    _, byes = season(names(5), 10)
    assert sorted(byes[:5]) == sorted(byes[5:]) == names(5)


def test_all_the_gangs_of_one_battle_have_met():
    drawn = pairings.draw(list("abcdef"), ["abc", "def"], [], random.Random(1))
    assert all(len(set(pair) & set("abc")) == 1 for pair in drawn.pairs)


def test_120_gangs_play_six_cycles_with_no_rematch():
    meetings, byes = season(names(120), 6)
    assert (len(meetings), max(meetings.values()), byes) == (360, 1, [])
