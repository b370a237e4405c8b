"""Turns a database address into Django's settings for it."""

from typing import Any

import dj_database_url

POSTGRESQL = "django.db.backends.postgresql"
SQLITE = "django.db.backends.sqlite3"


def database_settings(url: str) -> dict[str, Any]:
    # Health checks replace a connection that died with the database, so the site recovers alone.
    database = dict[str, Any](dj_database_url.parse(url, conn_max_age=600, conn_health_checks=True))
    if database["ENGINE"] == SQLITE:
        # SQLite has no row locks: taking the write lock at BEGIN is what keeps actions apart.
        defaults = {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL",
        }
    else:
        defaults = {"connect_timeout": 5}
    database["OPTIONS"] = defaults | database.get("OPTIONS", {})
    return database
