"""The same requests on a small site, a crowded one, in a vast campaign and for an old hand."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.db import connection
from django.test import override_settings

from benchmarks.scale import world
from benchmarks.scale.gauge import Cost, cost
from benchmarks.scale.requests import Ask, asks
from benchmarks.timing import Figure, Table
from gangs.models import Event, Gang

HEADINGS = ["", "Queries", "Rows read", "kB", "ms", "Time ratio"]
WIDER = 10
MOST_RUNS = 3  # There are nearly two hundred figures to take.
# What may be added to any limit: a small table read whole, a link to the next page.
SPARE_ROWS, SPARE_KB = 500, 2
LONG_HISTORY = 5000

Row = Sequence[str | Figure]


@dataclass(frozen=True)
class Stage:
    name: str
    grow: Callable[[], None]
    # How many times its last cost a request may have. With None, it may go through
    # a long history a few times, but no further.
    allowed: Callable[[Ask], int | None] = lambda ask: 1


def run(runs: int) -> Table:
    if connection.vendor != "postgresql":
        raise SystemExit("The scale benchmark needs PostgreSQL, which counts the rows it reads.")
    site = world.found(gangs=12, battles=60, rng=random.Random(1))
    stages = [
        Stage("A small site", lambda: None),
        Stage("Crowded", lambda: world.crowd(site, gangs=10_000, events=200_000)),
        Stage(
            "Ten times the campaign",
            lambda: world.widen(site, WIDER),
            lambda ask: WIDER if ask.whole_campaign else 1,
        ),
        Stage(
            "An old hand",
            lambda: world.age(site, gangs=300, events=LONG_HISTORY, fallen=200),
            lambda ask: None if ask.whole_life or ask.whole_campaign else 1,
        ),
    ]
    return measure(site, stages, min(runs, MOST_RUNS))


@override_settings(LIMIT_SCALE=1000)
def measure(site: world.World, stages: Sequence[Stage], runs: int) -> Table:
    """Each stage's limits come from the stage before."""
    rows: list[Row] = []
    last: dict[str, Cost] = {}
    for stage in stages:
        stage.grow()
        with connection.cursor() as cursor:
            # As a running database does by itself, which it cannot inside a transaction.
            cursor.execute("ANALYZE" if connection.in_atomic_block else "VACUUM ANALYZE")
        held = f"{Gang.objects.count():,} gangs, {Event.objects.count():,} events"
        rows.append([f"{stage.name}: {held}", *[""] * (len(HEADINGS) - 1)])
        for ask in asks(site):
            now = cost(ask, runs)
            rows.append(compared(ask, now, last.get(ask.name), stage.allowed(ask)))
            last[ask.name] = now
    return Table(HEADINGS, rows)


def compared(ask: Ask, now: Cost, before: Cost | None, times: int | None) -> Row:
    """Time has no limit, since a busy machine moves it more than growth would."""
    queries = rows = kb = None
    if before and not times:
        rows = before.rows + 5 * LONG_HISTORY
    elif before and times:
        queries = before.queries * (times if ask.writes_to_each else 1)
        rows = before.rows * times + ask.further_rows + SPARE_ROWS
        kb = round(before.size / 1000 * times + SPARE_KB)
    return [
        f"  {ask.name}",
        Figure(now.queries, queries),
        Figure(now.rows, rows),
        Figure(now.size / 1000, kb),
        Figure(now.ms, places=1),
        Figure(now.ms / before.ms, places=1) if before else "",
    ]
