"""How many connections the server holds open. A browser opens six, and keeps them while idle."""

import select
import sys
from contextlib import suppress
from typing import Any

PER_PHONE = 6
WANTED_FILES = 2048
# select() takes no descriptor past 1,023, and on Windows at most 512 sockets.
SELECT_FILES = 1024
OTHER_FILES = 64  # The database's connections, locks, static files and the like.
IDLE_SECONDS = 30


def waitress_options() -> dict[str, Any]:
    return {
        # Half, because a connection may also hold a temporary file for a large body.
        "connection_limit": max(_open_files() - OTHER_FILES, OTHER_FILES) // 2,
        "asyncore_use_poll": True,  # It falls back on select() where there is no poll().
        "channel_timeout": IDLE_SECONDS,
        "cleanup_interval": 5,
        # Each read is a pass over every connection, and a photograph is tens of megabytes.
        "recv_bytes": 256 * 1024,
    }


def warnings(options: dict[str, Any]) -> list[str]:
    phones = options["connection_limit"] // PER_PHONE
    if phones >= 60:
        return []
    return [
        f"This system's limit on open files leaves room for about {phones} phones at once. "
        f"Raise its hard limit to {WANTED_FILES} for more."
    ]


def _open_files() -> int:
    """Raises the process's own limit first, since macOS starts it at 256."""
    usable = WANTED_FILES if hasattr(select, "poll") else SELECT_FILES
    if sys.platform == "win32":
        return usable
    import resource  # noqa: PLC0415 (Windows has none.)

    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    soft, hard = (usable if n == resource.RLIM_INFINITY else min(n, usable) for n in limits)
    if soft < hard:
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard, limits[1]))
            return hard
    return soft
