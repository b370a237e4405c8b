"""Which rulesets a user may choose or read: the shipped ones, and published house rules."""

import re
from dataclasses import dataclass

from django.contrib.auth.models import AnonymousUser, User

from armoury.models import HOUSE_PREFIX, HouseRuleset, RulesetVersion
from armoury.schema.ruleset import Ruleset
from armoury.store import shipped, versions

_SHIPPED = shipped.keys()
_ID = re.compile(r"[0-9a-f]{16}")


@dataclass(frozen=True)
class RulesetChoice:
    """One version of a ruleset. `key` is the ruleset's own, however the version was found."""

    key: str
    version_id: str
    number: int
    ruleset: Ruleset

    def __str__(self) -> str:
        return f"{self.ruleset.name}, version {self.number}"

    @property
    def is_shipped(self) -> bool:
        return not self.key.startswith(HOUSE_PREFIX)


def offered(user: User | AnonymousUser) -> list[RulesetChoice]:
    """The latest version of each shipped ruleset, then of each that the user has published."""
    editions = _shipped(_SHIPPED)
    if user.is_authenticated:
        own = HouseRuleset.objects.filter(owner_id=user.pk, published__isnull=False)
        rows = own.order_by("name", "id").values_list(
            "published__key", "published_id", "published__number"
        )
        editions += [_edition(*row) for row in rows]
    return editions


def find(user: User | AnonymousUser, key: str) -> RulesetChoice | None:
    """By shipped key, by the key of house rules that are the user's or shared, or by version id."""
    if key in _SHIPPED:
        return _shipped((key,))[0]
    house_id = key.removeprefix(HOUSE_PREFIX)
    if not _ID.fullmatch(house_id):
        return None
    if house_id == key:
        return version(key)
    row = HouseRuleset.objects.filter(id=house_id).values("owner_id", "shared", "published_id")
    found = row.first()
    if found and found["published_id"] and (found["shared"] or found["owner_id"] == user.pk):
        return version(found["published_id"])
    return None


def version(version_id: str) -> RulesetChoice | None:
    """A stored version, or a shipped one that nobody has pinned yet."""
    row = RulesetVersion.objects.filter(id=version_id).values_list("key", "id", "number").first()
    if row:
        return _edition(*row)
    keys = tuple(key for key in _SHIPPED if versions.shipped_id(key) == version_id)
    return _shipped(keys)[0] if keys else None


def pin(edition: RulesetChoice) -> str:
    """The id for a gang or a campaign to keep. A shipped version is stored when first pinned."""
    return versions.store(edition.ruleset, edition.version_id)


def newer(version_id: str) -> RulesetChoice | None:
    """The latest version of the same ruleset, unless this one holds the same rules."""
    key = RulesetVersion.objects.filter(id=version_id).values_list("key", flat=True).first()
    if key is None:
        return None
    if key in _SHIPPED:
        return None if versions.is_current(key, version_id) else _shipped((key,))[0]
    rows = RulesetVersion.objects.filter(key=key).values_list("key", "id", "number")
    latest = _edition(*rows.latest("number"))
    return None if latest.ruleset == versions.ruleset(version_id) else latest


def _edition(key: str, version_id: str, number: int) -> RulesetChoice:
    return RulesetChoice(key, version_id, number, versions.ruleset(version_id))


def _shipped(keys: tuple[str, ...]) -> list[RulesetChoice]:
    """One that is not stored yet has the number that storing it will give."""
    rows = list(RulesetVersion.objects.filter(key__in=keys).values_list("key", "id", "number"))
    editions = []
    for key in keys:
        numbers = {version_id: number for of, version_id, number in rows if of == key}
        version_id = versions.current_among(key, numbers)
        number = numbers.get(version_id, max(numbers.values(), default=0) + 1)
        editions.append(RulesetChoice(key, version_id, number, shipped.load(key)))
    return editions
