"""Storing ruleset versions, and parsing each one once per process."""

import hashlib
from functools import cache, lru_cache

import msgspec
from django.db.models import Max

from armoury import shipped
from armoury.models import RulesetVersion
from armoury.schema import Ruleset


def digest(document: Ruleset) -> str:
    return hashlib.sha256(msgspec.json.encode(document, order="sorted")).hexdigest()[:16]


def store(document: Ruleset, version_id: str = "") -> str:
    """The id of the version with this content, which is added if it is new."""
    version_id = version_id or digest(document)
    if not RulesetVersion.objects.filter(id=version_id).exists():
        last = RulesetVersion.objects.filter(key=document.key).aggregate(n=Max("number"))["n"]
        # Defaults are left out of the document, but a reader must always find its schema.
        stored = msgspec.to_builtins(document) | {"schema": document.schema}
        RulesetVersion.objects.get_or_create(
            id=version_id,
            defaults={
                "key": document.key,
                "number": (last or 0) + 1,
                "name": document.name,
                "document": stored,
            },
        )
    return version_id


def current(key: str) -> str:
    """The version of a shipped ruleset that new gangs and campaigns pin."""
    return store(shipped.load(key), shipped_id(key))


@lru_cache(maxsize=64)
def ruleset(version_id: str) -> Ruleset:
    document = RulesetVersion.objects.values_list("document", flat=True).get(id=version_id)
    return msgspec.convert(document, Ruleset)


@cache
def shipped_id(key: str) -> str:
    return digest(shipped.load(key))
