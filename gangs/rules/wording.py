"""Small pieces of English that the rules' sentences share."""

from collections.abc import Iterable


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(words: Iterable[str], joiner: str = "and") -> str:
    *rest, last = list(words) or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last
