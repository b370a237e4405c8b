"""One signed-in browser, behind a balancer that sends each request to any running server."""

import gzip
import random
import time
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime
from http.client import HTTPConnection, HTTPException
from http.cookies import SimpleCookie
from itertools import count
from urllib.parse import urljoin, urlsplit

from django.contrib.auth.models import User
from django.test import Client, RequestFactory
from django.urls import resolve
from django.utils import timezone

from benchmarks.crowd.forms import Form, forms
from benchmarks.crowd.servers import Server
from gangs.views import action_views

UNANSWERED = 0  # In place of a status.
FORM = "application/x-www-form-urlencoded"
SENT_TWICE = 10  # One action in so many.
PATIENCE = 120  # Seconds for one request, and for sending a form until it is answered.


@dataclass(frozen=True, slots=True)
class Page:
    url: str
    status: int
    text: str = ""
    location: str = ""

    @property
    def route(self) -> str:
        return _route(self.url)

    def forms(self, containing: str) -> list[Form]:
        return forms(self.text, self.url, containing)


@dataclass(frozen=True, slots=True)
class Exchange:
    user_id: int
    url: str
    kind: str
    status: int
    ms: float


@dataclass(frozen=True, slots=True)
class Attempt:
    """A form that asks for an action, and what its sender was told in the end."""

    route: str
    token: str  # As its event would store it.
    acknowledged: bool
    cut_off: datetime | None  # When it first went unanswered, if it did.


@dataclass
class Record:
    exchanges: list[Exchange] = field(default_factory=list)
    attempts: list[Attempt] = field(default_factory=list)


class Browser:
    def __init__(self, user: User, servers: Sequence[Server], record: Record) -> None:
        self.user, self.servers, self.record = user, servers, record
        self._actions = count()
        client = Client()
        client.force_login(user)  # A password takes longer to check than all else here.
        self._cookies = SimpleCookie({name: each.value for name, each in client.cookies.items()})

    def get(self, url: str, kind: str = "") -> Page:
        return self._follow(self._send(url, kind=kind))

    def submit(self, form: Form, headers: Mapping[str, str] | None = None) -> Page:
        return self._follow(self._insist(form, headers or {})[0])

    def act(self, form: Form, headers: Mapping[str, str] | None = None) -> Page:
        """`submit`, for a form whose success records an event."""
        reply = self._attempt(form, headers or {})
        if next(self._actions) % SENT_TWICE == 0 and reply.status < 400:
            reply = self._attempt(form, headers or {})  # As if the reply had been lost.
        return self._follow(reply)

    def _attempt(self, form: Form, headers: Mapping[str, str]) -> Page:
        reply, cut_off = self._insist(form, headers)
        # An undo with dependents leads back to itself, to ask about them.
        done = reply.status == 200 or (reply.status == 302 and _route(reply.location) != "undo")
        request = RequestFactory().post(form.action, form.body, FORM)
        request.user = self.user
        self.record.attempts.append(
            Attempt(reply.route, action_views.token_of(request), done, cut_off)
        )
        return reply

    def _insist(self, form: Form, headers: Mapping[str, str]) -> tuple[Page, datetime | None]:
        """Sends the same form, token and all, until the site says what became of it."""
        cut_off, deadline = None, time.monotonic() + PATIENCE
        while (reply := self._send(form.action, form.body, headers)).status in (UNANSWERED, 503):
            if time.monotonic() > deadline:
                raise RuntimeError(f"{form.action} had no answer in {PATIENCE} seconds.")
            cut_off = cut_off or timezone.now()
            time.sleep(0.5)
        return reply, cut_off

    def _follow(self, page: Page) -> Page:
        while page.status == 302:
            page = self._send(page.location)
        return page

    def _send(
        self, url: str, body: str = "", headers: Mapping[str, str] | None = None, kind: str = ""
    ) -> Page:
        method, began = "POST" if body else "GET", time.perf_counter()
        port = random.choice([port for server in self.servers if (port := server.port)])
        cookies = (f"{name}={each.coded_value}" for name, each in self._cookies.items())
        sent = {"Cookie": "; ".join(cookies), "Accept-Encoding": "gzip", **(headers or {})}
        if body:
            sent |= {"Content-Type": FORM, "Origin": f"http://127.0.0.1:{port}"}
        try:
            with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
                connection.request(method, url, body or None, sent)
                reply = connection.getresponse()
                content = reply.read()
        except (OSError, HTTPException):
            page = Page(url, UNANSWERED)
        else:
            for cookie in reply.headers.get_all("Set-Cookie", []):
                self._cookies.load(cookie)
            if reply.headers["Content-Encoding"] == "gzip":
                content = gzip.decompress(content)
            location = urljoin(url, reply.headers["Location"]).partition("#")[0]
            page = Page(url, reply.status, content.decode(errors="replace"), location)
        ms = (time.perf_counter() - began) * 1000
        kind = f"{method} {kind or page.route}"
        self.record.exchanges.append(Exchange(self.user.pk, url, kind, page.status, ms))
        return page


def _route(url: str) -> str:
    return resolve(urlsplit(url).path).view_name
