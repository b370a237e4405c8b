"""The same players as in `load`, while a server or the database is killed in mid-write."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from django.db import OperationalError, connection
from django.urls import reverse

from benchmarks import club
from benchmarks.crowd import killing, servers, traffic
from benchmarks.crowd.browser import Browser, Record
from benchmarks.crowd.checks import AtLeast, Books
from benchmarks.crowd.servers import Server
from benchmarks.timing import Figure, Table
from config.database.cluster import Cluster

RUNS_A_KILL = 5
BETWEEN_KILLS = 2  # Seconds, as are the rest.
OUTAGE = 1
RECOVERY = 5  # The target, from when what was killed is back.
GIVE_UP = 45


@dataclass(frozen=True)
class Scene:
    cluster: Cluster
    servers: Sequence[Server]
    serves: Mapping[Server, Callable[[], bool]]  # Whether it gives a player their gang's page.


@dataclass(frozen=True)
class Kill:
    caught: int  # Transactions that had written, and not committed.
    down: float  # Seconds until it was back,
    recovery: float  # and from then until both servers had served.


Fault = Callable[[Scene, int], Kill]


def run(runs: int) -> Table:
    kills = -(-runs // RUNS_A_KILL)
    with servers.own_database() as cluster:
        suffer = partial(_suffer, cluster, traffic.found_clubs(), kills)
        outside, private = servers.outside(cluster), servers.private(cluster)
        columns = {
            "A server": suffer(outside, _kill_server),
            "Outside database": suffer(outside, partial(_kill_database, restart=True)),
            "Private database": suffer(private, partial(_kill_database, restart=False)),
        }
    rows: list[list[str | Figure]] = [
        [name, *(column[name] for column in columns.values())] for name in columns["A server"]
    ]
    return Table(["Killed", *columns], rows)


def _suffer(
    cluster: Cluster,
    clubs: Sequence[club.Club],
    count: int,
    environment: Mapping[str, str],
    fault: Fault,
) -> dict[str, Figure]:
    books, kills, logged = Books.open(), [], len(cluster.log.read_text())
    with servers.serving(2, environment) as both:
        scene = Scene(cluster, both, {server: _probe(clubs[0], server) for server in both})
        with traffic.playing(traffic.sign_in(clubs, both, books.record)):
            for number in range(count):
                time.sleep(BETWEEN_KILLS)
                kills.append(fault(scene, number))
        statuses = [each.status for each in books.record.exchanges]
        done = books.done()
        return {
            "Kills": Figure(count),
            "Kills inside a write": AtLeast(sum(kill.caught > 0 for kill in kills), count),
            "Half-written actions": Figure(sum(kill.caught for kill in kills)),
            "Longest down, s": Figure(max(kill.down for kill in kills), places=1),
            "Then both serve in, s": Figure(max(kill.recovery for kill in kills), RECOVERY, 1),
            "Requests": Figure(len(statuses)),
            "503": Figure(statuses.count(503), 0 if fault is _kill_server else None),
            "Other 5xx": Figure(sum(status >= 500 and status != 503 for status in statuses), 0),
            # A crash resets pg_stat_database.
            "Deadlocks": Figure(cluster.log.read_text()[logged:].count("deadlock detected"), 0),
            "Purchases": AtLeast(done["Purchases"].value, 20),
            "Reports applied": AtLeast(done["Reports applied"].value, 1),
            "Acknowledged twice": done["Acknowledged twice"],
            **books.cut_off(),
            **books.faults(),
        }


def _kill_server(scene: Scene, number: int) -> Kill:
    victim = scene.servers[number % len(scene.servers)]
    with killing.caught_writing([victim], number) as caught:
        victim.kill()
    began = time.monotonic()
    victim.launch()
    victim.await_address()
    return Kill(caught, time.monotonic() - began, _wait_for(*scene.serves.values()))


def _kill_database(scene: Scene, number: int, *, restart: bool) -> Kill:
    """The servers are left alone. Without `restart`, it is for them to start the database."""
    with killing.caught_writing(scene.servers, number) as caught:
        killing.kill_database(scene.cluster)
    began = time.monotonic()
    if restart:
        time.sleep(OUTAGE)
        scene.cluster.start()
    _wait_for(_takes_connections)
    return Kill(caught, time.monotonic() - began, _wait_for(*scene.serves.values()))


def _probe(among: club.Club, server: Server) -> Callable[[], bool]:
    player = among.players[0]
    browser = Browser(player.user, [server], Record())
    return lambda: browser.get(reverse("gang", args=[player.gang_id])).status == 200


def _takes_connections() -> bool:
    try:
        connection.ensure_connection()
    except OperationalError:
        return False
    return True


def _wait_for(*conditions: Callable[[], bool]) -> float:
    began = time.monotonic()
    for condition in conditions:
        while not condition():
            if time.monotonic() - began > GIVE_UP:
                raise RuntimeError(f"The site had not recovered after {GIVE_UP} seconds.")
            time.sleep(0.05)
    return time.monotonic() - began
