from django.db import models


class RulesetVersion(models.Model):
    """A resolved ruleset document, which never changes. Its id is a digest of its content."""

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
