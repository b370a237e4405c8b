"""From a ruleset file to house rules of the user's own, ready to play."""

from django.contrib.auth.models import User
from django.db import transaction

from armoury.editor import actions, documents
from armoury.files.ruleset_file import Contents
from armoury.models import HouseRuleset
from armoury.store import catalogue
from armoury.store.catalogue import RulesetChoice


@transaction.atomic
def upload(user: User, contents: Contents) -> HouseRuleset:
    ruleset = contents.ruleset
    house_rules = actions.begin(
        user, ruleset.name, _parent(user, contents), documents.written(ruleset)
    )
    actions.publish(user, house_rules.id)
    return house_rules


def _parent(user: User, contents: Contents) -> RulesetChoice | None:
    """Only for showing differences and taking in updates, so it may be missing from this site."""
    for key in (contents.based_on, contents.ruleset.key):
        if (edition := catalogue.find(user, key)) and edition.is_shipped:
            return edition
    return catalogue.find(user, contents.ruleset.extends)
