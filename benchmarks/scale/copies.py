"""Multiplies rows that real actions made, since playing 200,000 events would take an hour."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import product
from typing import Any

from django.apps import apps
from django.contrib.auth.models import User
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import Field, IntegerField, Max, Model

from gangs.models import Event

Batch = dict[type[Model], set[Any]]  # The primary keys of some rows.

# A copy's ids start with a tag of its own. These digits suit a row's id and a ruleset's alike.
_TAGS = ("".join(digits).encode() for digits in product("abcdef234567", repeat=8))
_TAG = b"\x01"
_NAME = re.compile(rb"player-[a-z2-7]{8}|[a-z0-9]{16}")
_USER_IN_JSON = re.compile(rb'(?:(?<="owner_id": )|(?<="player_id": )|(?<="user_id": ))(\d+)')


@contextmanager
def recording() -> Iterator[Batch]:
    """Once it ends, the batch holds every row that was added meanwhile."""
    batch: Batch = {}
    before = _every_key()
    yield batch
    for model, keys in _every_key().items():
        if added := keys - before[model]:
            batch[model] = added


def without(batch: Batch, *models: type[Model]) -> Batch:
    return {model: keys for model, keys in batch.items() if model not in models}


@transaction.atomic
def multiply(batch: Batch, times: int) -> None:
    """A copy's rows refer to each other, even inside JSON, and to the same rows outside it."""
    numbered = [model for model in batch if isinstance(model._meta.pk, IntegerField)]
    names = {key for model in batch if model not in numbered for key in batch[model]}
    names.update(*Event.objects.filter(id__in=batch.get(Event, ())).values_list("ref", "token"))
    names.update(*User.objects.filter(id__in=batch.get(User, ())).values_list("username"))
    tags = [next(_TAGS) for _ in range(times)]
    numbering = {model: _Numbering.of(model, batch[model]) for model in numbered}
    encoded = {name.encode() for name in names}
    with connection.cursor() as cursor:
        for model, keys in batch.items():
            pattern, slots = _pattern(model, keys, encoded, numbering)
            with cursor.copy(f"COPY {model._meta.db_table} ({_columns(model)}) FROM STDIN") as copy:
                for turn, tag in enumerate(tags):
                    numbers = tuple(first + turn * step for first, step in slots)
                    copy.write(pattern.replace(_TAG, tag) % numbers)
        for statement in connection.ops.sequence_reset_sql(no_style(), numbered):
            cursor.execute(statement)


@dataclass(frozen=True)
class _Numbering:
    """The ids of a table's copies follow all that it has, in their originals' order."""

    first: dict[bytes, int]

    @classmethod
    def of(cls, model: type[Model], keys: Iterable[int]) -> "_Numbering":
        last = model._base_manager.aggregate(last=Max("pk"))["last"]
        return cls({b"%d" % key: last + n for n, key in enumerate(sorted(keys), start=1)})


def _pattern(
    model: type[Model], keys: set[Any], names: set[bytes], numbering: dict[type[Model], _Numbering]
) -> tuple[bytes, list[tuple[int, int]]]:
    """The rows as COPY reads them, and for each "%d" in them, its first value and its step."""
    slots: list[tuple[int, int]] = []

    def number(table: type[Model] | None, key: bytes) -> bytes:
        first = numbering[table].first if table in numbering else {}
        if key not in first:
            return key
        slots.append((first[key], len(first)))
        return b"%d"

    def cell(field: "Field[Any, Any]", text: bytes) -> bytes:
        text = _NAME.sub(lambda m: _TAG + m[0][-8:] if m[0] in names else m[0], text)
        text = _USER_IN_JSON.sub(lambda m: number(User, m[0]), text.replace(b"%", b"%%"))
        table: Any = model if field.primary_key else field.related_model
        return number(table, text)

    query = f"SELECT {_columns(model)} FROM {model._meta.db_table} WHERE id = ANY(%s) ORDER BY id"
    with connection.cursor() as cursor, cursor.copy(f"COPY ({query}) TO STDOUT", [[*keys]]) as copy:
        rows = [bytes(row)[:-1].split(b"\t") for row in copy]
    lines = (b"\t".join(map(cell, model._meta.concrete_fields, row)) + b"\n" for row in rows)
    return b"".join(lines), slots


def _columns(model: type[Model]) -> str:
    return ", ".join(f'"{field.column}"' for field in model._meta.concrete_fields)


def _every_key() -> Batch:
    models = apps.get_models(include_auto_created=True)
    return {model: set(model._base_manager.values_list("pk", flat=True)) for model in models}
