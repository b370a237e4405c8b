"""Brings up the database and Django. Every command that needs the site's data starts here."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import Error, connection, connections
from django.db.migrations.loader import MigrationLoader
from filelock import FileLock

from armoury.schema.upgrades import CannotUpgrade
from config.backup.saving import back_up_before_migrating
from config.database.local import local_database
from config.database.url import database_settings
from config.errors import StartError, first_line
from config.launcher.folder import data_folder, secret_key
from config.launcher.safe_migrate import Command as SafeMigrate

SET_UP_LOCK = int.from_bytes(b"turfbook")


class Site(NamedTuple):
    description: str
    # The folder that holds the database, unless it is an outside one.
    data: Path | None

    def safeguard(self) -> None:
        """Comes before migrating. An outside database is its keeper's to back up."""
        if self.data:
            back_up_before_migrating(self.data)


@contextmanager
def open_site() -> Iterator[Site]:
    data = None
    with ExitStack() as stack:
        if url := os.environ.get("DATABASE_URL"):
            place = "DATABASE_URL"
            if database_settings(url)["NAME"] in ("", ":memory:"):
                raise StartError("DATABASE_URL does not end with a database's name or file.")
        else:
            data = data_folder()
            place = str(data)
            os.environ["DATABASE_URL"] = stack.enter_context(local_database(data))
        if not os.environ.get("TURFBOOK_SECRET_KEY"):
            os.environ["TURFBOOK_SECRET_KEY"] = secret_key(data_folder())
        django.setup()
        stack.callback(connections.close_all)
        try:
            with alone():  # Two processes cannot switch a new SQLite file to WAL at once.
                connection.ensure_connection()
        except (Error, ImproperlyConfigured) as error:
            raise StartError(f"Cannot open the database in {place}: {first_line(error)}") from None
        yield Site(f"{connection.display_name}, in {place}", data)


def migrate(site: Site) -> None:
    from gangs.ledger import totals  # noqa: PLC0415 (Models need Django set up.)

    try:
        with alone():
            # Even with nothing to do, `migrate` rebuilds every model's history, which is slow.
            loader = MigrationLoader(connection)
            if set(loader.graph.nodes) - set(loader.applied_migrations):
                site.safeguard()
                call_command(SafeMigrate(), interactive=False, verbosity=0)
            totals.recompute_stale()
    except (Error, CannotUpgrade) as error:
        raise StartError(f"Cannot bring the database up to date: {first_line(error)}") from None


@contextmanager
def alone() -> Iterator[None]:
    """Makes processes that share a database take turns at setting it up."""
    if connection.vendor == "sqlite":
        with FileLock(f"{connection.settings_dict['NAME']}.lock"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [SET_UP_LOCK])
    try:
        yield
    finally:
        connection.close()  # Which lets the lock go, whatever state the connection is in.
