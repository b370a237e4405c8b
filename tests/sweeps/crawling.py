"""The requests that the pages themselves offer, which have more fields than the table's rows."""

from itertools import groupby

from django.conf import settings
from django.urls import Resolver404

from tests.permissions.pages import Page
from tests.permissions.world import rolled_back
from tests.sweeps.reading import shape
from tests.sweeps.sending import Request

VARIETIES = ("slug", "kind", "panel", "tap")  # Each value of one of these is a form of its own.


def scenes(world, rows):
    """Each scene with its rows' requests. It is taken back before the next."""
    rows = sorted(rows, key=lambda row: row.given.__name__ if row.given else "")
    for scene, alike in groupby(rows, key=lambda row: row.given):
        with rolled_back():
            given = world.given(scene)
            yield given, [Request.of(given, row, row.allowed[0]) for row in alike]


def variety(request):
    values = request.match.kwargs | request.query | request.body
    named = [shape(str(values.get(name)).partition(":")[0]) for name in VARIETIES]
    return request.method, request.match.view_name, *named, *sorted(set(map(shape, values)))


def offered(request, reply):
    if reply is None or not reply.get("Content-Type", "").startswith("text/html"):
        return
    for method, url, data in Page(reply.wsgi_request.get_full_path(), reply.text).requests():
        if not url.startswith((settings.STATIC_URL, "/admin/")):  # Its forms are Django's own.
            yield Request.to(request.role, method, url, data)


def crawl(sender, starts, seen, key=variety):
    """Sends one request of each variety that `starts` lead to, and yields it with its reply."""
    waiting = list(starts)
    while waiting:
        request = waiting.pop(0)
        try:
            kind = key(request)
        except Resolver404:
            sender.fault("A link leads nowhere", request)
            continue
        if kind not in seen:
            seen.add(kind)
            reply = sender.send(request)
            yield request, reply
            waiting += offered(request, reply)
