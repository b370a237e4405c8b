from django.contrib.auth.models import User

from armoury.store import catalogue
from armoury.store.catalogue import RulesetChoice
from gangs.rules.lookup import named

__all__ = ["edition", "named"]


def edition(user: User, key: str, what: str = "ruleset") -> RulesetChoice:
    """By any catalogue key, or by the name of one that the user is offered."""
    if found := catalogue.find(user, key):
        return found
    offered = {each.key: each for each in catalogue.offered(user)}
    return offered[named((each.ruleset for each in offered.values()), key, what).key]
