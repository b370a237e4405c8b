"""SIGKILL, timed to land inside a transaction that has written and not committed."""

import signal
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import psutil
from django.db import connection

from benchmarks.crowd.servers import Server
from config.database.cluster import Cluster

LONGEST_WAIT = 30  # Seconds. Then the kill goes ahead, and counts as a miss.
SETTLING = 0.05  # For a COMMIT that was already on its way.
# Kills take these in turn: an action's last writes, the middle of a battle, and the first writes.
STAGES = ("gangs_event", "campaigns_side", "gangs_gang")
# A table is locked in this mode by INSERT, UPDATE and DELETE, and not by SELECT FOR UPDATE.
HALF_WRITTEN = """
SELECT count(DISTINCT pid) FROM pg_stat_activity JOIN pg_locks USING (pid)
WHERE application_name = ANY(%s) AND state = 'idle in transaction' AND mode = 'RowExclusiveLock'
    AND relation = %s::regclass
"""


@contextmanager
def caught_writing(servers: Sequence[Server], turn: int) -> Iterator[int]:
    """Holds the servers still in the middle of actions, and yields how many those are."""
    table, deadline = STAGES[turn % len(STAGES)], time.monotonic() + LONGEST_WAIT
    while True:
        late = time.monotonic() > deadline
        if late or _half_written(servers, table):
            with _frozen(servers):
                if (caught := _half_written(servers, table)) or late:
                    yield caught
                    return
        time.sleep(0.002)


def kill_database(cluster: Cluster) -> None:
    """Its every process, as a power cut would."""
    pid = int((cluster.folder / "postmaster.pid").read_text().split()[0])
    postmaster = psutil.Process(pid)
    postmaster.suspend()  # Or it would answer the first death, and start others.
    for process in (*postmaster.children(), postmaster):
        with suppress(psutil.NoSuchProcess):
            process.kill()
    connection.close()
    while cluster.is_running() and postmaster.is_running():
        time.sleep(0.005)


def _half_written(servers: Sequence[Server], table: str) -> int:
    with connection.cursor() as cursor:
        cursor.execute(HALF_WRITTEN, [[server.name for server in servers], table])
        return int(cursor.fetchone()[0])


@contextmanager
def _frozen(servers: Sequence[Server]) -> Iterator[None]:
    try:
        for server in servers:
            server.process.send_signal(signal.SIGSTOP)
        time.sleep(SETTLING)
        yield
    finally:
        for server in servers:
            server.process.send_signal(signal.SIGCONT)
