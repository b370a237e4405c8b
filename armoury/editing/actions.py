"""Every change to house rules. A draft is working state, so none of these records an event."""

from django.contrib.auth.models import User
from django.db import transaction

from armoury import catalogue, validation, versions
from armoury.catalogue import Edition
from armoury.editing import access, documents
from armoury.extending import Table
from armoury.models import HouseRuleset, random_id
from armoury.validation import BadRuleset

NAME_LENGTH = 120


class Stale(BadRuleset):
    """The draft has changed since the form was drawn."""


@transaction.atomic
def begin(
    user: User, name: str, parent: Edition | None = None, document: Table | None = None
) -> HouseRuleset:
    """The draft starts as `document` if there is one, or else as the parent, or else blank."""
    house = HouseRuleset(owner=user, parent_id=catalogue.pin(parent) if parent else None)
    if document is None:
        start = documents.written(parent.ruleset) if parent else documents.BLANK
        document = start | {"text": "", "aliases": []}
    return _keep(house, document | {"name": name})


@transaction.atomic
def save_draft(user: User, ruleset_id: str, document: Table, revision: int) -> HouseRuleset:
    """Keeps a document that has a ruleset's shape, even if it could not be published yet."""
    return _keep(_open(user, ruleset_id, revision), document)


@transaction.atomic
def publish(user: User, ruleset_id: str, revision: int | None = None) -> Edition:
    house = _open(user, ruleset_id, revision)
    ruleset = validation.build(house.draft)
    if house.published_id and ruleset == versions.ruleset(house.published_id):
        raise BadRuleset("Nothing has changed since the last version.")
    house.published_id = versions.store(ruleset, random_id())
    house.published_parent_id = house.parent_id
    house.save()
    assert house.published is not None
    return Edition(house.key, house.published_id, house.published.number, ruleset)


def _open(user: User, ruleset_id: str, revision: int | None) -> HouseRuleset:
    house = access.owned(user, ruleset_id, lock=True)
    if revision not in (None, house.revision):
        raise Stale("The draft has changed since this page was opened. Look it over and try again.")
    return house


def _keep(house: HouseRuleset, document: Table) -> HouseRuleset:
    extends = versions.ruleset(house.parent_id).key if house.parent_id else ""
    ruleset = validation.shaped(document | {"key": house.key, "extends": extends})
    if not 0 < len(ruleset.name.strip()) <= NAME_LENGTH:
        raise BadRuleset(f"name: a ruleset needs a name of at most {NAME_LENGTH} characters.")
    house.draft, house.name = documents.written(ruleset), ruleset.name
    house.revision += 1
    house.save()
    return house
