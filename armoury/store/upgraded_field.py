"""A JSON column that is stamped as it is saved and upgraded as it is loaded."""

from collections.abc import Callable
from typing import Any

from django.db import models
from django.db.models.fields.json import KeyTransform

from armoury.schema.upgrades import Chain, Fragment, Table


class UpgradedJSONField(models.JSONField):
    """It holds a document or a list of them, each under the key `inside` if that is given.

    Migrations and backups see a plain `JSONField`, and so the value exactly as it is stored.
    """

    def __init__(self, shape: Chain | Fragment, *, inside: str = "", **options: Any) -> None:
        self.shape, self.inside = shape, inside
        super().__init__(**options)

    def read(self, value: Any) -> Any:
        return self._each(self.shape.read, value)

    def stamped(self, value: Any) -> Any:
        return self._each(self.shape.stamped, value)

    def from_db_value(self, value: Any, expression: Any, connection: Any) -> Any:
        value = super().from_db_value(value, expression, connection)
        return value if isinstance(expression, KeyTransform) else self.read(value)

    def get_db_prep_save(self, value: Any, connection: Any) -> Any:
        return super().get_db_prep_save(self.stamped(value), connection)

    def clone(self) -> Any:
        return models.JSONField(**self.deconstruct()[3])

    def _each(self, change: Callable[[Table], Table], value: Any) -> Any:
        if isinstance(value, list):
            return [self._each(change, each) for each in value]
        if not isinstance(value, dict):
            return value
        return value | {self.inside: change(value[self.inside])} if self.inside else change(value)
