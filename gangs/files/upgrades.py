"""The export's changes of shape, and the pieces of a ruleset that a gang file holds."""

from collections.abc import Callable
from typing import Any

from armoury.schema import upgrades
from armoury.schema.upgrades import Chain, Fragment, Table

EXPORT = Chain([], label="version")

_PIECES: dict[str, Chain | Fragment] = {
    "rules": upgrades.RULESET,
    "custom_house": upgrades.HOUSE,
    "custom_type": upgrades.FIGHTER_TYPE,
    "custom_skill": upgrades.SKILL,
    "custom": upgrades.ITEM,
}


def read_pieces(node: Any) -> Any:
    return _with_pieces(node, lambda shape, piece: shape.read(piece))


def stamp_pieces(node: Any) -> Any:
    return _with_pieces(node, lambda shape, piece: shape.stamped(piece))


def _with_pieces(node: Any, convert: Callable[[Chain | Fragment, Table], Table]) -> Any:
    if isinstance(node, list | tuple):
        return [_with_pieces(each, convert) for each in node]
    if not isinstance(node, dict):
        return node
    return {
        name: convert(_PIECES[name], value)
        if name in _PIECES and isinstance(value, dict)
        else _with_pieces(value, convert)
        for name, value in node.items()
    }
