"""The site's tables as they stood after some set of migrations, which may not be the latest."""

from typing import Any

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, Model

from config.errors import StartError

Key = tuple[str, str]

# A site fills these by starting, or by being looked at, before anybody has an account.
HOUSEKEEPING = (
    "armoury.rulesetversion",
    "auth.permission",
    "axes.",
    "contenttypes.",
    "limits.",
    "sessions.",
)


class Schema:
    def __init__(self, loader: MigrationLoader, migrations: list[Key]) -> None:
        self.migrations = migrations
        registry = loader.project_state(migrations).apps
        self.models: dict[str, type[Model]] = {
            model._meta.label_lower: model
            for model in registry.get_models(include_auto_created=True)
            if model._meta.managed and not model._meta.proxy
        }

    def fields(self, table: str) -> dict[str, "Field[Any, Any]"]:
        return {each.attname: each for each in self.models[table]._meta.local_concrete_fields}

    def holds_data(self) -> bool:
        return any(
            model._base_manager.exists()
            for table, model in self.models.items()
            if not table.startswith(HOUSEKEEPING)
        )


def database_schema() -> Schema:
    """What the database holds at present."""
    loader = MigrationLoader(connection)
    applied = set(loader.applied_migrations)
    squashed = {key for each in loader.replacements.values() for key in each.replaces}
    if unknown := applied - set(loader.graph.nodes) - squashed:
        raise StartError(
            f"The database has the migration {'.'.join(min(unknown))}, which this Turfbook lacks. "
            "Use the release that last ran the site, or a newer one."
        )
    return Schema(loader, sorted(applied & set(loader.graph.nodes)))
