"""What the print page remembers. It is working state: no event records it."""

from django.conf import settings
from django.db import models

from gangs.models.base import ID_LENGTH
from gangs.models.roster import Gang


class PrintHabit(models.Model):
    """The layout that a user last chose, for any gang."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    choices = models.JSONField(default=dict)

    def __str__(self) -> str:
        return str(self.choices)


class PrintedCard(models.Model):
    """A fighter's card as one user last printed it."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    gang = models.ForeignKey(Gang, models.CASCADE, related_name="+")
    # No foreign key, so that undo may remove the fighter and put them back.
    fighter_id = models.CharField(max_length=ID_LENGTH)
    fingerprint = models.CharField(max_length=16)
    xp = models.PositiveIntegerField()
    printed = models.DateTimeField(help_text="When it was first printed as it now reads.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "fighter_id"], name="one_printing_per_card")
        ]

    def __str__(self) -> str:
        return self.fighter_id
