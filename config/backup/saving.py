"""Writes the whole site to a file, as it stood at one moment."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

from django.db import Error, connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from config.backup import archive
from config.backup.schema import database_schema
from config.errors import StartError, first_line

KEPT = 5
# Few enough that a batch of pictures stays small.
ROWS_AT_ONCE = 200


def back_up(path: Path) -> int:
    """Gives the number of rows saved."""
    try:
        with _snapshot():
            schema = database_schema()
            if not schema.migrations:
                raise StartError(
                    "This site has never been started, so there is nothing to back up. "
                    "Check TURFBOOK_DATA and DATABASE_URL."
                )
            header = archive.Header(
                format=archive.FORMAT,
                version=archive.VERSION,
                release=version("turfbook"),
                made=timezone.now(),
                migrations=schema.migrations,
                tables={table: list(schema.fields(table)) for table in sorted(schema.models)},
            )
            queries = (
                schema.models[table]._base_manager.order_by("pk").values_list(*columns)
                for table, columns in header.tables.items()
            )
            return archive.write(path, header, (each.iterator(ROWS_AT_ONCE) for each in queries))
    except Error as error:
        raise StartError(f"Cannot back up the database: {first_line(error)}") from None


def back_up_before_migrating(data: Path) -> None:
    """Does nothing unless there are both new migrations and something to lose."""
    loader = MigrationLoader(connection)
    applied = set(loader.applied_migrations)
    if not applied or applied >= set(loader.graph.nodes) or not database_schema().holds_data():
        return
    folder = data / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    # Named for the schema, so that retrying a failed upgrade cannot push out the older backups.
    path = folder / f"before-upgrade-{len(applied):04}.backup"
    back_up(path)
    print(f"Backed up to {path} before bringing the database up to date.", file=sys.stderr)
    by_age = sorted(folder.glob("before-upgrade-*.backup"), key=lambda each: each.stat().st_mtime)
    for old in by_age[:-KEPT]:
        old.unlink()


@contextmanager
def _snapshot() -> Iterator[None]:
    """Every read inside sees the same moment, and holds up no player."""
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("BEGIN DEFERRED")  # `atomic` would take the write lock.
            try:
                yield
            finally:
                connection.rollback()
        else:
            with transaction.atomic():
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
                yield
