"""Seeded damage to a ruleset's document, such as a careless or curious author might do."""

import msgspec

from armoury.store import shipped

NUMBERS = (0, 0, -1, 1, 2, 7, 66, 999, -999, 100_000, 2**63)
WORDS = ("", " ", "x", "\x00", "a/b", "D1", "9D99x999", "D66", "D6x10", "{x}", "²", "é" * 60, "-")
ANYTHING = (None, True, 1.5, [], {}, [[]], [""], {"": 1}, "x" * 5000)


def document(key="underhive"):
    return msgspec.json.decode(msgspec.json.encode(shipped.load(key)))


def places(node, kind=()):
    """Each container and one of its keys, under a name that all its like share."""
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        like = (*kind, key if isinstance(key, str) and len(node) < 25 else "*")
        yield like, node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key], like)


def damaged(original, rng):
    """One field is changed, in one entry or in all that have it. Prose is rarely worth a try."""
    changed = msgspec.json.decode(msgspec.json.encode(original))
    kinds = {}
    for like, node, key in places(changed):
        if like[0] not in ("reference", "rulings") and like[-1] != "text":
            kinds.setdefault(like, []).append((node, key))
    like = rng.choice(list(kinds))
    chosen = kinds[like] if rng.random() < 0.5 else [rng.choice(kinds[like])]
    node, key = chosen[0]
    fitting = {int: NUMBERS, str: WORDS, list: ([], ...), dict: ({}, ...)}.get(type(node[key]))
    value = rng.choice(fitting if fitting and rng.random() < 0.8 else (*ANYTHING, ..., ...))
    for node, key in reversed(chosen):
        if value is ...:
            del node[key]
        else:
            node[key] = value
    return changed
