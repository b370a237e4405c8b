"""Fifty players at once, against two server processes on one PostgreSQL."""

import time
from collections import Counter, defaultdict
from collections.abc import Sequence

from django.db import connection

from benchmarks.crowd import servers, traffic
from benchmarks.crowd.browser import UNANSWERED, Exchange
from benchmarks.crowd.checks import AtLeast, Books
from benchmarks.timing import Figure, Table

SECONDS_A_RUN = 3
HEADINGS = ("", "Count", "2xx", "3xx", "4xx", "5xx", "Median ms", "95% ms", "99% ms")
WAITING = "SELECT pid, xact_start FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
DEADLOCKS = "SELECT deadlocks FROM pg_stat_database WHERE datname = current_database()"


def run(runs: int) -> Table:
    with servers.own_database() as cluster:
        clubs, books = traffic.found_clubs(), Books.open()
        with servers.serving(2, servers.outside(cluster)) as both:
            people = traffic.sign_in(clubs, both, books.record)
            began = time.monotonic()
            with traffic.playing(people):
                waits = _watch_locks(until=began + runs * SECONDS_A_RUN)
            seconds = time.monotonic() - began
        exchanges = books.record.exchanges
        statuses = Counter(each.status for each in exchanges)
        figures = {
            "Seconds": Figure(seconds),
            "Requests a second": Figure(len(exchanges) / seconds),
            **books.done(),
            "Reports filled in by both": AtLeast(_filled_in_together(exchanges), 1),
            "Seen waiting for a lock": AtLeast(waits, 1),
            "Unanswered": Figure(statuses[UNANSWERED], 0),
            "5xx": Figure(sum(n for status, n in statuses.items() if status >= 500), 0),
            # A connection has reported its own once it is closed, so the servers are stopped first.
            "Deadlocks": Figure(_ask(DEADLOCKS)[0][0], 0),
            **books.faults(),
        }
    kinds = defaultdict(list)
    for exchange in exchanges:
        kinds[exchange.kind].append(exchange)
    rows = [_row(kind, some) for kind, some in (*sorted(kinds.items()), ("All", exchanges))]
    blank = [""] * (len(HEADINGS) - 2)
    rows += [[name, figure, *blank] for name, figure in figures.items()]
    return Table(HEADINGS, rows)


def _watch_locks(until: float) -> int:
    """How many transactions were seen queueing behind another, which shows that they contend."""
    seen = set()
    while time.monotonic() < until:
        seen.update(_ask(WAITING))
        time.sleep(0.05)
    return len(seen)


def _filled_in_together(exchanges: Sequence[Exchange]) -> int:
    """The reports of which both players sent the same screen."""
    sent = {(each.url, each.user_id) for each in exchanges if each.kind.startswith("POST battle-")}
    senders = Counter(url for url, _ in sent if url.startswith("/battles/"))
    return len({url.split("/")[2] for url, count in senders.items() if count > 1})


def _ask(sql: str) -> list[tuple[int, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql)
        return list(cursor.fetchall())


def _row(kind: str, exchanges: Sequence[Exchange]) -> list[str | Figure]:
    classes = Counter(each.status // 100 for each in exchanges)
    times = sorted(each.ms for each in exchanges)
    return [
        kind,
        Figure(len(exchanges)),
        *(Figure(classes[hundreds]) for hundreds in (2, 3, 4, 5)),
        *(Figure(times[len(times) * percent // 100]) for percent in (50, 95, 99)),
    ]
