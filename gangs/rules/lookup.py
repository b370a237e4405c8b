from collections.abc import Iterable

from armoury.common import names
from armoury.common.names import E
from gangs.rules.problems import Impossible


def named(entries: Iterable[E], name: str, what: str) -> E:
    """An entry of the ruleset by key or name, or an error that offers the nearest."""
    choices = tuple(entries)
    if found := names.find(choices, name):
        return found
    hint = f" Did you mean {nearest}?" if (nearest := names.suggest(choices, name)) else ""
    raise Impossible(f"There is no {what} called “{name}”.{hint}")
