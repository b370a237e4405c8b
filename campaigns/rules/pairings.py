"""Who fights whom in a cycle. Pairing greedily can force a repeat, so this solves the whole."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

_BYE = -1


@dataclass(frozen=True, slots=True)
class Draw:
    pairs: tuple[tuple[str, str], ...]
    bye: str | None
    rematches: int


def draw(
    gangs: Sequence[str], met: Iterable[Iterable[str]], byes: Iterable[str], rng: random.Random
) -> Draw:
    """`met` has the gangs of each earlier battle, and `byes` a gang for each earlier bye.

    A bye goes to one of those with the fewest. Given that, there are as few rematches as
    possible, between the gangs that have met least. Chance settles the rest.
    """
    import networkx  # noqa: PLC0415 (large, and seldom needed)

    order = rng.sample(gangs, len(gangs))
    meetings = Counter(frozenset(pair) for battle in met for pair in combinations(battle, 2))
    rematch = meetings.total() + 1  # Dearer than any saving in earlier meetings.
    graph = networkx.Graph()
    for (one, first), (other, second) in combinations(enumerate(order), 2):
        times = meetings[frozenset((first, second))]
        graph.add_edge(one, other, weight=rematch + times if times else 0)
    if len(order) % 2:
        rested = Counter(byes)
        fewest = min(rested[gang] for gang in order)
        due = (seat for seat, gang in enumerate(order) if rested[gang] == fewest)
        graph.add_edges_from(((_BYE, seat) for seat in due), weight=0)
    seats = sorted(sorted(pair) for pair in networkx.min_weight_matching(graph))
    pairs = tuple((order[one], order[other]) for one, other in seats if one != _BYE)
    bye = next((order[other] for one, other in seats if one == _BYE), None)
    return Draw(pairs, bye, sum(frozenset(pair) in meetings for pair in pairs))
