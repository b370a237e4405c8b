"""The faults that any part of a ruleset can have. Each begins with `where`, its entry's path."""

from collections.abc import Container, Iterable, Iterator

from armoury import dice


def unknown(where: str, what: str, keys: Iterable[str], known: Container[str]) -> Iterator[str]:
    """An empty key is an optional reference that was left out."""
    return (f"{where}: there is no {what} “{key}”." for key in keys if key and key not in known)


def bad_dice(where: str, *amounts: int | str) -> Iterator[str]:
    """A plain number passes, for the fields that take either."""
    for notation in (amount for amount in amounts if isinstance(amount, str)):
        try:
            dice.parse(notation)
        except ValueError as error:
            yield f"{where}: {error}"
