"""Rebuilds the site from a backup: its tables as they were then, its rows, then newer migrations.

Both engines can roll back a change of schema, so all of this is one transaction.
"""

from collections.abc import Iterator
from itertools import groupby, islice
from operator import itemgetter

from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.core.management.sql import emit_post_migrate_signal
from django.db import Error, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from armoury.schema.upgrades import RULESET, TooNew
from config.backup.archive import Archive, Row
from config.backup.saving import ROWS_AT_ONCE
from config.backup.schema import Key, Schema, database_schema
from config.errors import StartError, first_line


def restore(backup: Archive, *, overwrite: bool = False) -> None:
    loader = MigrationLoader(None)
    schema = _schema_of(backup, loader)
    try:
        # SQLite must put off its foreign key checks before the transaction begins.
        with connection.constraint_checks_disabled(), transaction.atomic():
            present = database_schema()
            if not overwrite and present.holds_data():
                raise StartError(
                    "This site already holds data, so nothing was changed. "
                    "Add --overwrite to replace all of it with the backup."
                )
            _drop(present)
            _migrate(schema.migrations)
            _load(backup, schema)
            _migrate(loader.graph.leaf_nodes())
            emit_post_migrate_signal(verbosity=0, interactive=False, db=connection.alias)
            _bring_up_to_date(backup)
    except Error as error:
        raise StartError(
            f"The database refused {backup.path}, so nothing was changed: {first_line(error)}"
        ) from None


def _bring_up_to_date(backup: Archive) -> None:
    """A stored shape can change with no migration, so those that the header lists prove nothing."""
    # Models cannot be imported until Django is set up.
    from armoury.models import RulesetVersion  # noqa: PLC0415
    from gangs.ledger import totals  # noqa: PLC0415
    from gangs.models import Event  # noqa: PLC0415
    from gangs.models.event_upgrades import EVENTS  # noqa: PLC0415

    if Event.objects.filter(schema__gt=EVENTS.latest).exists():
        raise backup.too_new(backup.header.release, "a later schema for events")
    if RulesetVersion.objects.filter(document__schema__gt=RULESET.latest).exists():
        raise backup.too_new(backup.header.release, "a later schema for rulesets")
    try:
        totals.recompute_stale()
    except TooNew:
        raise backup.too_new(backup.header.release, "a later schema for rulesets") from None


def _schema_of(backup: Archive, loader: MigrationLoader) -> Schema:
    header = backup.header
    if unknown := set(header.migrations) - set(loader.graph.nodes):
        raise backup.too_new(header.release, f"the migration {'.'.join(min(unknown))}")
    if not header.migrations:
        raise backup.damaged("it names no migrations")
    schema = Schema(loader, header.migrations)
    expected = {table: sorted(schema.fields(table)) for table in schema.models}
    found = {table: sorted(columns) for table, columns in header.tables.items()}
    for table in expected | found:
        if expected.get(table) != found.get(table):
            raise backup.damaged(f"the table {table} does not match its migrations")
    return schema


def _drop(schema: Schema) -> None:
    """Leaves alone any table that is not Turfbook's."""
    cascade = " CASCADE" if connection.vendor == "postgresql" else ""
    tables = [model._meta.db_table for model in schema.models.values()]
    with connection.cursor() as cursor:
        for table in [*tables, "django_migrations"]:
            cursor.execute(f"DROP TABLE IF EXISTS {connection.ops.quote_name(table)}{cascade}")


def _migrate(targets: list[Key]) -> None:
    executor = MigrationExecutor(connection, _settle)
    graph, applied = executor.loader.graph, executor.loader.applied_migrations
    # Given targets, Django would take an early one as a request to migrate backwards.
    wanted = dict.fromkeys(key for target in targets for key in graph.forwards_plan(target))
    executor.migrate(targets, [(graph.nodes[key], False) for key in wanted if key not in applied])


def _settle(action: str, *details: object) -> None:
    """PostgreSQL will not alter a table while checks from an earlier migration are waiting."""
    if action == "apply_success" and connection.vendor == "postgresql":
        connection.check_constraints()


def _load(backup: Archive, schema: Schema) -> None:
    models = list(schema.models.values())
    # A migration may have added rows of its own, which the backup has too.
    tables = [model._meta.db_table for model in models]
    connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))
    for table, rows in groupby(backup.rows(), key=itemgetter(0)):
        try:
            _insert(schema, table, backup.header.tables[table], (row for _, row in rows))
        except (ValidationError, ValueError, TypeError, OverflowError):
            raise backup.damaged(f"{table} has a value that its column cannot hold") from None
    connection.check_constraints()
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _insert(schema: Schema, table: str, columns: list[str], rows: Iterator[Row]) -> None:
    """In plain SQL, because `bulk_create` would stamp each row with the present time."""
    database = connections[connection.alias]  # The proxy is slow to go through for every value.
    quote = database.ops.quote_name
    fields = [schema.fields(table)[column] for column in columns]
    statement = (
        f"INSERT INTO {quote(schema.models[table]._meta.db_table)} "
        f"({', '.join(quote(str(field.column)) for field in fields)}) "
        f"VALUES ({', '.join(['%s'] * len(fields))})"
    )
    prepared = (
        [
            None if value is None else field.get_db_prep_save(field.to_python(value), database)
            for field, value in zip(fields, row, strict=True)
        ]
        for row in rows
    )
    with connection.cursor() as cursor:
        while batch := list(islice(prepared, ROWS_AT_ONCE)):
            cursor.executemany(statement, batch)
