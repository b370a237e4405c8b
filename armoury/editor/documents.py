"""A ruleset as plain tables and lists, which is how a draft is kept and changed."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

import msgspec
from msgspec.structs import FieldInfo

from armoury.schema.ruleset import Ruleset
from armoury.store.extending import Table

# A ruleset begun from nothing still needs ranks, since every fighter type has one.
BLANK: Table = {
    "budget": 1000,
    "characteristics": [],
    "ranks": [{"key": "leader", "name": "Leader"}, {"key": "ganger", "name": "Fighter"}],
}


def written(ruleset: Ruleset) -> Table:
    """A fresh copy, without the fields that hold their defaults."""
    document: Table = _plain(ruleset, defaults=False)
    return document


def in_full(record: msgspec.Struct) -> Table:
    """A fresh copy with every field spelt out, so that a path never needs to know a default."""
    document: Table = _plain(record, defaults=True)
    return document


def blank(kind: type[msgspec.Struct]) -> Table:
    """A record with its defaults, and an empty list, an empty table or None where it has none."""
    return {name: _plain(_default(field), defaults=True) for name, field in fields(kind).items()}


@cache
def fields(kind: type[msgspec.Struct]) -> dict[str, FieldInfo]:
    """With plain types, free of their `About`."""
    found, plain = msgspec.structs.fields(kind), get_type_hints(kind)
    return {field.name: msgspec.structs.replace(field, type=plain[field.name]) for field in found}


def optional(kind: Any) -> tuple[Any, bool]:
    """`(Armour, True)` from `Armour | None`."""
    if get_origin(kind) in (Union, UnionType) and NoneType in get_args(kind):
        return get_args(kind)[0], True
    return kind, False


def kind_at(kind: Any, path: str) -> Any:
    """The schema's type at a path, in which `*` stands for any row of a list."""
    for step in _steps(path):
        kind = optional(kind)[0]
        kind = get_args(kind)[0] if step == "*" else fields(kind)[step].type
    return kind


def get(table: Table, path: str) -> Any:
    """None where the path runs through something that is absent."""
    node: Any = table
    for step in _steps(path):
        node = node and node.get(step)
    return node


def put(table: Table, path: str, value: object) -> None:
    above, _, name = path.rpartition(".")
    get(table, above)[name] = value


@dataclass(frozen=True)
class Spot:
    """One field of one record, and the rows that lead to it, each with the list that holds it."""

    table: Table
    name: str
    trail: tuple[tuple[list[Table], Table], ...]

    @property
    def value(self) -> Any:
        return self.table[self.name]


def spots(table: Table, path: str, trail: tuple[Any, ...] = ()) -> Iterator[Spot]:
    before, star, after = path.partition(".*.")
    if star:
        rows = get(table, before) or []
        for row in list(rows):
            yield from spots(row, after, (*trail, (rows, row)))
    else:
        above, _, name = path.rpartition(".")
        if holder := get(table, above):
            yield Spot(holder, name, trail)


def _steps(path: str) -> list[str]:
    return path.split(".") if path else []


def _default(field: FieldInfo) -> Any:
    if field.required:
        return {tuple: (), dict: {}}.get(get_origin(field.type))
    return field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()


def _plain(value: Any, *, defaults: bool) -> Any:
    if value is None or isinstance(value, (str, int)):  # Most are, and the next test is slow.
        return value
    if isinstance(value, msgspec.Struct):
        return {
            name: _plain(getattr(value, name), defaults=defaults)
            for name, field in fields(type(value)).items()
            if defaults or field.required or getattr(value, name) != _default(field)
        }
    if isinstance(value, tuple):
        return [_plain(each, defaults=defaults) for each in value]
    if isinstance(value, dict):
        return {key: _plain(each, defaults=defaults) for key, each in value.items()}
    return value
