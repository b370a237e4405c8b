"""Django's database sessions, made to last from their last use and to clear themselves away."""

from typing import Any

from django.contrib.sessions.backends import db
from django.utils import timezone

SAVED = "_saved"
RENEW_SECONDS = 24 * 60 * 60


class SessionStore(db.SessionStore):
    """The class's name is part of what signs a session, so it stays the same as Django's."""

    def load(self) -> dict[str, Any]:
        """Saving is what renews it. Once a day is enough, and spares other requests a write."""
        data = super().load()
        if data and _now() - data.get(SAVED, 0) >= RENEW_SECONDS:
            self.modified = True
        return data

    def encode(self, session_dict: dict[str, Any]) -> str:
        return super().encode(session_dict | {SAVED: _now()})

    def save(self, must_create: bool = False) -> None:
        super().save(must_create)
        self.clear_expired()


def _now() -> int:
    return int(timezone.now().timestamp())
