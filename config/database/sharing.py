"""Lets any number of commands use one cluster: the first in starts it, the last out stops it.

Each holds a lock on a file of its own. The system drops a dead process's locks, so even after
`kill -9` the count is right.
"""

import logging
import os
import tempfile
import threading
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from filelock import FileLock, Timeout

from config.database.cluster import NAME, PORT, SOCKET, Cluster
from config.errors import StartError

LONGEST_SOCKET_PATH = 103  # macOS; Linux allows 107 bytes.
WATCH_SECONDS = 1

logger = logging.getLogger(__name__)


@contextmanager
def shared(cluster: Cluster) -> Iterator[str]:
    """Keeps the cluster running, and gives its database's address."""
    users = cluster.folder.with_name("users")
    users.mkdir(exist_ok=True)
    ticket = FileLock(users / f"{uuid.uuid4().hex}.lock")
    try:
        with _turn(cluster):
            ticket.acquire()
            cluster.start()
        with _watched(cluster), _socket_folder(cluster) as host:
            yield f"postgresql://{NAME}@{quote(os.fsencode(host), safe='')}:{PORT}/{NAME}"
    finally:
        with _turn(cluster):
            ticket.release()
            if not [path for path in users.glob("*.lock") if _is_held(path)]:
                cluster.stop()


def _turn(cluster: Cluster) -> FileLock:
    return FileLock(cluster.folder.with_suffix(".lock"))


def _is_held(ticket: Path) -> bool:
    try:
        with FileLock(ticket, blocking=False):
            pass
    except Timeout:
        return True
    ticket.unlink(missing_ok=True)
    return False


@contextmanager
def _watched(cluster: Cluster) -> Iterator[None]:
    """Starts the cluster again if it dies: nobody else is there to do it."""
    finished = threading.Event()

    def watch() -> None:
        while not finished.wait(WATCH_SECONDS):
            if not cluster.is_running():
                logger.warning("PostgreSQL has stopped. Starting it again.")
                try:
                    with _turn(cluster):
                        cluster.start()
                except (StartError, OSError) as error:
                    logger.error("%s", error)
                    finished.wait(30)

    watcher = threading.Thread(target=watch, name="database-watcher", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        finished.set()
        watcher.join()


@contextmanager
def _socket_folder(cluster: Cluster) -> Iterator[Path]:
    """The cluster's folder, or a short link to it where a client cannot use the real path."""
    if _can_hold_socket(cluster.folder):
        yield cluster.folder
        return
    parent = None if _can_hold_socket(Path(tempfile.gettempdir(), "x" * 24)) else "/tmp"
    with tempfile.TemporaryDirectory(prefix="turfbook-", dir=parent) as short:
        link = Path(short, "db")
        link.symlink_to(cluster.folder)
        yield link


def _can_hold_socket(folder: Path) -> bool:
    path = os.fsencode(folder / SOCKET)
    # libpq reads a comma as a list of hosts.
    return len(path) <= LONGEST_SOCKET_PATH and path.isascii() and b"," not in path
