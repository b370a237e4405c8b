from collections.abc import Iterable

from django.contrib.auth.models import User

from armoury import catalogue, names
from armoury.catalogue import Edition
from armoury.names import E
from gangs.rules.problems import Impossible


def named(entries: Iterable[E], name: str, what: str) -> E:
    """An entry of the ruleset by key or name, or an error that offers the nearest."""
    choices = tuple(entries)
    if found := names.find(choices, name):
        return found
    hint = f" Did you mean {nearest}?" if (nearest := names.suggest(choices, name)) else ""
    raise Impossible(f"There is no {what} called “{name}”.{hint}")


def edition(user: User, key: str, what: str = "ruleset") -> Edition:
    """By any catalogue key, or by the name of one that the user is offered."""
    if found := catalogue.find(user, key):
        return found
    offered = {each.key: each for each in catalogue.offered(user)}
    return offered[named((each.ruleset for each in offered.values()), key, what).key]
