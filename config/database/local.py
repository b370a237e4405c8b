"""The database in the data folder: PostgreSQL where it is installed, and SQLite where not.

The folder keeps to the engine it began with, so its gangs never seem to vanish.
"""

import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from urllib.parse import quote

from filelock import FileLock

from config.database.binaries import OLDEST_VERSION, find_postgresql
from config.database.cluster import Cluster
from config.database.sharing import shared
from config.errors import StartError

STORES = {"postgresql": "postgresql", "sqlite": "turfbook.sqlite3"}


def local_database(data: Path) -> AbstractContextManager[str]:
    """A context that gives the database's address, and keeps it running meanwhile."""
    with FileLock(data / "setup.lock"):
        engine = _remembered_engine(data) or _create(data)
        if not (data / "engine").exists():
            (data / "engine").write_text(f"{engine}\n")
    store = data / STORES[engine]
    if engine == "sqlite":
        return nullcontext(f"sqlite:///{quote(str(store))}")
    version = int((store / "PG_VERSION").read_text())
    binaries = find_postgresql(version)
    if not binaries:
        raise StartError(
            f"The database in {data} needs PostgreSQL {version}, which was not found. "
            "Install that version, or set TURFBOOK_POSTGRES_BIN to its bin folder."
        )
    return shared(Cluster(store, binaries))


def _remembered_engine(data: Path) -> str | None:
    note = data / "engine"
    engine = note.read_text().strip() if note.exists() else ""
    if engine not in STORES:
        return next((name for name, store in STORES.items() if (data / store).exists()), None)
    if not (data / STORES[engine]).exists():
        raise StartError(
            f"The database {data / STORES[engine]} is missing. "
            f"Put it back, or delete {note} to begin again with an empty one."
        )
    return engine


def _create(data: Path) -> str:
    if binaries := find_postgresql():
        print(f"Making a new PostgreSQL database in {data}.", file=sys.stderr)
        Cluster(data / STORES["postgresql"], binaries).create()
        return "postgresql"
    print(
        f"PostgreSQL {OLDEST_VERSION} or later is not installed, so {data} will use SQLite.",
        file=sys.stderr,
    )
    (data / STORES["sqlite"]).touch(mode=0o600)
    return "sqlite"
