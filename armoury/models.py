import secrets

import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse

from armoury.schema import upgrades
from armoury.schema.ruleset import Ruleset
from armoury.store.upgraded_field import UpgradedJSONField

HOUSE_PREFIX = "house-"


def random_id() -> str:
    return secrets.token_hex(8)


class RulesetVersion(models.Model):
    """A resolved ruleset document, which never changes.

    Its id is a digest of its content if it is shipped, and random if a user published it.
    """

    id = models.CharField(primary_key=True, max_length=16)
    key = models.CharField(max_length=60)
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=120)
    document = models.JSONField()
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["key", "number"], name="version_number")]

    def __str__(self) -> str:
        return f"{self.name}, version {self.number}"


class HouseRuleset(models.Model):
    """A user's own ruleset: a draft to work on, and the versions published from it."""

    id = models.CharField(primary_key=True, max_length=16, default=random_id)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="house_rulesets"
    )
    name = models.CharField(max_length=120)  # The draft's, so that a list need not load it.
    shared = models.BooleanField(default=False)
    # The whole resolved document. It always has a ruleset's shape, but may not yet make sense.
    draft = UpgradedJSONField(
        upgrades.RULESET,
    )
    revision = models.PositiveIntegerField(default=0)
    parent = models.ForeignKey(RulesetVersion, models.PROTECT, null=True, related_name="+")
    published = models.ForeignKey(RulesetVersion, models.PROTECT, null=True, related_name="+")
    # The parent of the published version, which discarding the draft goes back to.
    published_parent = models.ForeignKey(
        RulesetVersion, models.PROTECT, null=True, related_name="+"
    )
    updated = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("house-ruleset", args=[self.id])

    @property
    def key(self) -> str:
        return HOUSE_PREFIX + self.id

    def drafted(self) -> Ruleset:
        """The draft, unchecked: its references may lead nowhere."""
        return msgspec.convert(self.draft, Ruleset)
