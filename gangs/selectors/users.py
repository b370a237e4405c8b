"""Finding an account by what someone typed, in any letter case and on either database."""

import re

from django.contrib.auth.models import User
from django.db import connection
from django.db.models import QuerySet


def matching(field: str, typed: str) -> QuerySet[User]:
    if connection.vendor == "sqlite":  # Where iexact folds only ASCII letters.
        return User.objects.filter(**{f"{field}__iregex": rf"\A{re.escape(typed)}\Z"})
    return User.objects.filter(**{f"{field}__iexact": typed})


def named(typed: str) -> User | None:
    """The exact spelling wins, should two names differ only in case."""
    name = User.normalize_username(typed)  # "é" may be typed as a letter and an accent.
    # Chosen here, since ordering the query leads PostgreSQL away from the index of names.
    found = matching("username", name)
    return min(found, key=lambda user: (user.username != name, user.pk), default=None)
