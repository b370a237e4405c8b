"""Asks the site for a page as a server would, in this process.

Django's test client would not do: it skips the CSRF check and the care of connections.
"""

import gzip
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.servers.basehttp import get_internal_wsgi_application
from django.test import Client, RequestFactory
from django.utils.crypto import get_random_string
from django.utils.http import urlencode

from gangs.models import new_id


@dataclass(frozen=True, slots=True)
class Reply:
    status: int
    sent: bytes
    compressed: bool

    @property
    def body(self) -> bytes:
        return gzip.decompress(self.sent) if self.compressed else self.sent


Request = Callable[[], Reply]  # Ready to send, so that only the sending is timed.


class Visitor:
    def __init__(self, user: User | None) -> None:
        client = Client()
        if user:
            client.force_login(user)
        self._csrf = get_random_string(32)
        self._factory = RequestFactory(headers={"Host": "localhost", "Accept-Encoding": "gzip"})
        self._factory.cookies = client.cookies
        self._factory.cookies[settings.CSRF_COOKIE_NAME] = self._csrf

    def get(self, url: str, headers: Mapping[str, str] | None = None) -> Request:
        return _ready(self._factory.get(url, headers=headers).environ)

    def post(self, url: str, data: Mapping[str, str], headers: Mapping[str, str]) -> Request:
        body = urlencode({"csrfmiddlewaretoken": self._csrf, "token": new_id(), **data})
        kind = "application/x-www-form-urlencoded"
        return _ready(self._factory.post(url, body, kind, headers=headers).environ)


@cache
def _application() -> Any:
    return get_internal_wsgi_application()


def _ready(environ: dict[str, Any]) -> Request:
    def send() -> Reply:
        response = _application()(environ, lambda *status_and_headers: len)
        sent = response.getvalue()
        response.close()
        return Reply(response.status_code, sent, response.get("Content-Encoding") == "gzip")

    return send
