from django.db import models


class Counter(models.Model):
    """How much of one limit someone has used. The key is a keyed hash, so it names nobody."""

    key = models.CharField(max_length=64, primary_key=True)
    used = models.PositiveIntegerField(default=0)
    ends = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.used} until {self.ends}"
