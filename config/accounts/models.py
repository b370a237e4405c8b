import hashlib
import secrets

from django.conf import settings
from django.contrib.auth.models import User
from django.db import models
from django.urls import reverse
from django.utils import timezone

from gangs.models.base import ID_LENGTH, new_id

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


class SignUpLink(models.Model):
    """An administrator's link that lets people sign up. Its id is the secret."""

    id = models.CharField(max_length=ID_LENGTH, primary_key=True, default=new_id)
    note = models.CharField(max_length=NAME_LENGTH, blank=True)
    places = models.PositiveIntegerField(help_text="How many more accounts it may make.")
    expires = models.DateTimeField()
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-created"]

    def __str__(self) -> str:
        return self.note or "Sign-up link"

    def get_absolute_url(self) -> str:
        return reverse("sign-up-link", args=[self.id])

    @classmethod
    def live(cls) -> "models.QuerySet[SignUpLink]":
        return cls.objects.filter(places__gt=0, expires__gt=timezone.now())


class Guest(models.Model):
    """An account that a campaign's invitation let in, and who made that link.

    It outlives both, so that deleting an account frees no place and lifts no restriction.
    """

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="guest"
    )
    sponsor = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="guests"
    )

    def __str__(self) -> str:
        return f"{self.user}, invited by {self.sponsor}"
