"""Turns a database address into Django's settings for it."""

from typing import Any
from urllib.parse import urlsplit

import dj_database_url

from config.errors import StartError

POSTGRESQL = "django.db.backends.postgresql"
SQLITE = "django.db.backends.sqlite3"
DEFAULT_OPTIONS: dict[str, dict[str, Any]] = {
    # Keepalives notice, in under half a minute, a database that vanished without a goodbye.
    POSTGRESQL: {
        "connect_timeout": 5,
        "keepalives_idle": 10,
        "keepalives_interval": 5,
        "keepalives_count": 3,
        "tcp_user_timeout": 25_000,
        "prepare_threshold": 2,  # It reaches only the queries of gangs.prepared_queries.
    },
    # SQLite has no row locks: taking the write lock at BEGIN is what keeps actions apart.
    SQLITE: {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL",
    },
}
# It never quotes the address, which may hold a password.
UNREADABLE = (
    "DATABASE_URL should look like postgresql://user:password@host:5432/name or "
    "sqlite:////path/to/file, with any @ : / ? # in the password percent-encoded."
)


def database_settings(url: str) -> dict[str, Any]:
    try:
        parsed = dj_database_url.parse(url, conn_max_age=600)
    except ValueError:
        raise StartError(UNREADABLE) from None
    database = dict[str, Any](parsed)
    engine = database["ENGINE"]
    if engine not in DEFAULT_OPTIONS or (engine == POSTGRESQL and _password_overflows(url)):
        raise StartError(UNREADABLE)
    database["OPTIONS"] = DEFAULT_OPTIONS[engine] | database.get("OPTIONS", {})
    return database


def _password_overflows(url: str) -> bool:
    """An unescaped / or # spills a password into parts that connection errors do quote."""
    parts = urlsplit(url)
    return "@" in parts.path + parts.query + parts.fragment
