"""Django's `migrate`, made safe to kill.

Django commits a migration that adds an index, and only then records it as applied. A process
killed in between leaves a database that can never be migrated again.
"""

from contextlib import ExitStack
from typing import Any

from django.core.management.commands import migrate
from django.db import connection, transaction


class Command(migrate.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        with ExitStack() as self.current:
            super().handle(*args, **options)

    def migration_progress_callback(
        self, action: str, migration: Any = None, fake: bool = False
    ) -> None:
        if action == "apply_start" and migration.atomic:
            # SQLite must put off its foreign key checks before the transaction begins.
            self.current.enter_context(connection.constraint_checks_disabled())
            self.current.enter_context(transaction.atomic())
        elif action == "apply_success":
            self.current.close()
