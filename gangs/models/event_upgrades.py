"""Reading the rows that an event recorded, whichever Turfbook recorded them."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from django.apps import apps
from django.db import models
from django.db.models.query_utils import DeferredAttribute

from armoury.schema.upgrades import Chain
from armoury.store.upgraded_field import UpgradedJSONField

# Each step takes an event's whole list of changes. `Event.schema` says which it still needs.
EVENTS = Chain([])


def stamped(changes: Sequence[Any]) -> list[Any]:
    """A document in a recorded row carries its own number, as it does in its column."""
    return [_with_documents(change, UpgradedJSONField.stamped) for change in changes]


class _Upgraded(list[Any]):
    """It remembers what it came from, since Django reloads a field by copying its attribute."""

    def __init__(self, stored: list[Any], schema: int) -> None:
        changes = EVENTS.upgrade(stored, schema)
        super().__init__(_with_documents(change, UpgradedJSONField.read) for change in changes)
        self.stored = stored


class _UpgradedChanges(DeferredAttribute):
    def __get__(self, event: Any, owner: Any = None) -> Any:
        if event is None:
            return self
        if "_upgraded" not in vars(event):
            event._upgraded = _Upgraded(super().__get__(event, owner), event.schema)
        return event._upgraded

    def __set__(self, event: Any, value: Any) -> None:
        vars(event)[self.field.attname] = value.stored if isinstance(value, _Upgraded) else value
        vars(event).pop("_upgraded", None)


class ChangesField(models.JSONField):
    """Its attribute is in today's shape, while what is saved stays as it was first written."""

    descriptor_class = _UpgradedChanges

    def pre_save(self, model_instance: models.Model, add: bool) -> Any:
        return vars(model_instance)[self.attname]

    def clone(self) -> Any:
        """Migrations and backups see a plain `JSONField`."""
        return models.JSONField(**self.deconstruct()[3])


def _with_documents(change: Any, convert: Callable[[UpgradedJSONField, Any], Any]) -> Any:
    for field in _document_fields().get(change["model"], ()):
        for side in ("before", "after"):
            if (row := change[side]) and row.get(field.attname):
                change = change | {side: row | {field.attname: convert(field, row[field.attname])}}
    return change


@cache
def _document_fields() -> dict[str, list[UpgradedJSONField]]:
    return {
        model._meta.label_lower: [f for f in model._meta.fields if isinstance(f, UpgradedJSONField)]
        for model in apps.get_models()
    }
