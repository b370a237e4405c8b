"""Tells a database that is away or busy from a bug, and drops the connections that it left."""

import selectors
from typing import Any

from django.db import InterfaceError, OperationalError, connection
from django.db.backends.base.base import BaseDatabaseWrapper

# PostgreSQL's codes for a serialisation failure, a deadlock, a lock timeout and a query timeout.
BUSY_CODES = ("40001", "40P01", "55P03", "57014")
# And for a lost connection, a lack of resources, a shutdown, a standby and a stalled transaction.
DOWN_CODES = ("08", "53", "57P", "25006", "25P03")
PATIENCE = "SET lock_timeout = '10s'; SET idle_in_transaction_session_timeout = '60s'"


def is_busy(error: BaseException) -> bool:
    return _code(error).startswith((*BUSY_CODES, "SQLITE_BUSY", "SQLITE_LOCKED"))


def is_down(error: BaseException) -> bool:
    if code := _code(error):
        return code.startswith((*DOWN_CODES, "SQLITE_CANTOPEN", "SQLITE_FULL", "SQLITE_IOERR"))
    # With no code, PostgreSQL never answered.
    return isinstance(error, OperationalError | InterfaceError)


def drop_dead_connection(**_: Any) -> None:
    """Costs no round trip: an idle connection has nothing to read unless it has been ended."""
    raw = connection.connection
    if raw is None or connection.vendor != "postgresql" or connection.in_atomic_block:
        return
    if not raw.closed:
        with selectors.DefaultSelector() as selector:
            selector.register(raw.fileno(), selectors.EVENT_READ)
            if not selector.select(0):
                return
    connection.close()


def limit_waiting(connection: BaseDatabaseWrapper, **_: Any) -> None:
    """One stuck action must not gather every thread behind its locks."""
    if connection.vendor == "postgresql":
        connection.connection.execute(PATIENCE)


def _code(error: BaseException) -> str:
    cause = error.__cause__
    return getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", None) or ""
