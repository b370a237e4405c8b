"""Laying a ruleset's differences over the ruleset that it extends."""

from typing import Any

from armoury.validation.ruleset import BadRuleset

Table = dict[str, Any]

_MARKS = ("replace", "remove")


def extend(parent: Table, child: Table) -> Table:
    """The whole document. It shares nothing mutable with either argument."""
    return _merge_table(parent, child, "")


def _merge(old: object, new: object, where: str) -> object:
    if isinstance(new, dict):
        inherited = old if isinstance(old, dict) and new.get("replace") is not True else {}
        return _merge_table(inherited, new, where)
    if not isinstance(new, list):
        return new
    if keyed(new):
        return _merge_entries(old if isinstance(old, list) and keyed(old) else [], new, where)
    return [_merge(None, value, where) for value in new]


def _merge_table(old: Table, new: Table, where: str) -> Table:
    merged = {}
    for name in old | new:
        inner = f"{where} > {name}" if where else name
        if name not in new:
            merged[name] = _merge(None, old[name], inner)
        elif isinstance(new[name], dict) and new[name].get("remove") is True:
            if name not in old:
                raise BadRuleset(f"{inner}: it cannot be removed, as the parent does not have it.")
        elif not (name in _MARKS and isinstance(new[name], bool)):
            merged[name] = _merge(old.get(name), new[name], inner)
    return merged


def _merge_entries(old: list[Table], new: list[Table], where: str) -> list[Table]:
    """Inherited entries keep their places, and new ones follow them."""
    return list(_merge_table(_by_key(old, where), _by_key(new, where), where).values())


def _by_key(entries: list[Table], where: str) -> Table:
    found: Table = {}
    for entry in entries:
        if entry["key"] in found:
            raise BadRuleset(f"{where}: the key “{entry['key']}” is used twice.")
        found[entry["key"]] = entry
    return found


def keyed(values: list[Any]) -> bool:
    return bool(values) and all(
        isinstance(value, dict) and isinstance(value.get("key"), str) for value in values
    )
