import hashlib
import secrets

from django.conf import settings
from django.contrib.auth.models import User
from django.db import models

PREFIX = "turf_"
NAME_LENGTH = 60


def _digest(secret: str) -> str:
    """A secret is 256 random bits, so it needs no salt or slow hash."""
    return hashlib.sha256(secret.encode()).hexdigest()


class Token(models.Model):
    """Lets a program read the API as its user. Only a digest of the secret is kept."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH)
    digest = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(auto_now_add=True)
    last_used = models.DateField(null=True, blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["user", "name"], name="token_name_once")]

    def __str__(self) -> str:
        return self.name

    @classmethod
    def issue(cls, user: User, name: str) -> str:
        """The new token's secret, which cannot be had again."""
        secret = PREFIX + secrets.token_urlsafe(32)
        cls.objects.create(user=user, name=name, digest=_digest(secret))
        return secret

    @classmethod
    def find(cls, secret: str) -> "Token | None":
        tokens = cls.objects.select_related("user").filter(user__is_active=True)
        return tokens.filter(digest=_digest(secret)).first()
