"""A whole ruleset as one JSON file, which needs no parent to be read."""

import json
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import msgspec

from armoury.common import decoding, file_kinds
from armoury.schema import upgrades
from armoury.schema.ruleset import Ruleset
from armoury.validation import ruleset as validation
from armoury.validation.ruleset import BadRuleset

# For what lies around the ruleset, which has a chain and a number of its own.
ENVELOPE = upgrades.Chain([], label="version")
FORMAT, VERSION = "turfbook-ruleset", ENVELOPE.latest
MOST_MEGABYTES = 5
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
MOST_DEPTH = 16

_NOT_OURS = "That is not a ruleset file. Choose one that was downloaded from Turfbook."
_TOO_DEEP = f"The file is nested more than the limit of {MOST_DEPTH} levels deep."


@dataclass(frozen=True)
class Contents:
    ruleset: Ruleset
    based_on: str = ""  # The id of a shipped version, which is the same on every site.
    encoding: str = field(default="", compare=False)  # The one taken, if it was not Unicode.


def write(contents: Contents) -> bytes:
    document = upgrades.numbered(msgspec.to_builtins(contents.ruleset, order="deterministic"))
    whole = {"format": FORMAT, "version": ENVELOPE.latest, "based_on": contents.based_on}
    return msgspec.json.format(msgspec.json.encode(whole | {"ruleset": document}), indent=1) + b"\n"


def read(data: bytes, encoding: str = "") -> Contents:
    decoded = _decoded(data, encoding)
    whole = parse_json(decoded.text.lstrip("\ufeff"))
    if isinstance(whole, dict) and whole.keys() & {"fighters", "gangers", "gang"}:
        raise BadRuleset("This is a gang, not a ruleset file. Use “Import a gang” for it.")
    if not isinstance(whole, dict) or whole.get("format") != FORMAT:
        raise BadRuleset(_NOT_OURS)
    try:
        version = whole.get("version")
        whole = ENVELOPE.upgrade(whole, 1 if version == "1" else version)  # Files may quote it.
        document, based_on = whole.get("ruleset"), whole.get("based_on")
        if not isinstance(document, dict):
            raise BadRuleset("ruleset: the file has none.")
        ruleset = validation.build(upgrades.RULESET.read(document))
    except (upgrades.CannotUpgrade, BadRuleset) as error:
        raise BadRuleset(f"{error}{upgrades.newer_hint(error)}") from error
    return Contents(
        ruleset,
        based_on if isinstance(based_on, str) else "",
        decoded.encoding if decoded.doubtful else "",
    )


def _decoded(data: bytes, encoding: str) -> decoding.Decoded:
    if len(data) > MOST_BYTES:
        raise BadRuleset(f"The file is larger than the limit of {MOST_MEGABYTES} MB.")
    if not data.strip():
        raise BadRuleset(f"The file is empty. {_NOT_OURS}")
    if kind := file_kinds.of_bytes(data):
        raise BadRuleset(f"{kind} {_NOT_OURS}")
    try:
        decoded = decoding.decode(data, encoding)
    except decoding.NotText as error:
        raise BadRuleset(f"{error} {_NOT_OURS}") from error
    if file_kinds.opens_with_comment(decoded.text):
        raise BadRuleset(file_kinds.COMMENT)
    kind = file_kinds.of_text(decoded.text)
    if kind or not decoded.text.lstrip("\ufeff").lstrip().startswith("{"):
        raise BadRuleset(f"{kind} {_NOT_OURS}".strip())
    return decoded


def parse_json(text: str) -> object:
    """Refuses repeated fields, deep nesting and broken characters."""
    try:
        whole = json.loads(
            text, object_pairs_hook=_without_repeats, parse_int=_whole, parse_float=_fraction
        )
        _check_depth(whole)
        json.dumps(whole, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        place = f"Line {error.lineno}, column {error.colno}"
        raise BadRuleset(f"{place}: {error.msg.removesuffix(' at')}.") from error
    except RecursionError as error:
        raise BadRuleset(_TOO_DEEP) from error
    except UnicodeEncodeError as error:
        half = _plain(error.object[error.start])
        raise BadRuleset(f"The file holds “{half}”, which is half of a character.") from error
    return whole


def _whole(digits: str) -> int:
    """No number may be this long, so its first digits are enough to refuse it by its entry."""
    return int(digits[:15])


def _fraction(digits: str) -> float | int:
    number = float(digits)
    return int(number) if number.is_integer() and abs(number) < 1e15 else number


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table = dict(pairs)
    if len(table) < len(pairs):
        name = Counter(name for name, _ in pairs).most_common(1)[0][0]
        where = table.get("key") if isinstance(table.get("key"), str) else "One entry"
        raise BadRuleset(f"{_plain(str(where))} sets “{_plain(name)}” twice.")
    return table


def _check_depth(whole: object) -> None:
    level = [whole]
    for _ in range(MOST_DEPTH):
        level = [
            inner
            for node in level
            if isinstance(node, dict | list)
            for inner in (node.values() if isinstance(node, dict) else node)
        ]
    if level:
        raise BadRuleset(_TOO_DEEP)


def _plain(text: str) -> str:
    return text[:40].encode(errors="backslashreplace").decode()
