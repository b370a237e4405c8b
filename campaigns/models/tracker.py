from django.db import models

from armoury.store.upgraded_field import UpgradedJSONField
from campaigns.models.battle import Draft
from campaigns.models.upgrades import REPORT
from campaigns.tracker.rules.table import Tap

WORD_LENGTH, PHONE_LENGTH = 60, 16


class TapRecord(models.Model):
    """Working state, like its draft. Taps are only ever added: taking one back is another."""

    draft = models.ForeignKey(Draft, models.CASCADE, related_name="taps")
    number = models.PositiveIntegerField()
    token = models.CharField(max_length=64)
    author = models.CharField(max_length=150)
    kind = models.CharField(max_length=WORD_LENGTH)
    subject = models.CharField(max_length=WORD_LENGTH, blank=True)
    value = models.TextField(blank=True)
    text = models.TextField(help_text="What the log said of it then.")
    phone = models.CharField(max_length=PHONE_LENGTH, blank=True, help_text="The page's random id.")
    serial = models.PositiveIntegerField(default=0, help_text="Its place among that phone's taps.")
    findings = UpgradedJSONField(
        REPORT, null=True, blank=True, help_text="What an ending told the report."
    )

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["draft", "number"], name="taps_in_order"),
            models.UniqueConstraint(fields=["draft", "token"], name="one_tap_per_token"),
        ]

    def __str__(self) -> str:
        return self.text

    @property
    def tap(self) -> Tap:
        return Tap(self.kind, self.subject, self.value, str(self.number), self.author, self.phone)

    @property
    def origin(self) -> str:
        """What its phone knows it by, before any reply."""
        return f"{self.phone}.{self.serial}" if self.phone else ""
