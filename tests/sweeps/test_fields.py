"""Every route's valid request, with one input spoiled at a time.

By default a sample of the kinds of input is tried. TURFBOOK_SWEEP=all tries every
input of every row and of every form on the pages, and then the pages that show what was kept.
"""

from dataclasses import replace

import pytest

from tests.permissions.rows import SIGNED_OUT
from tests.permissions.table import TABLE
from tests.sweeps.crawling import crawl, scenes, variety
from tests.sweeps.reading import Input, shape
from tests.sweeps.sending import Request, Sender
from tests.sweeps.values import EXHAUSTIVE, OTHERS, WORST, sampled

pytestmark = [pytest.mark.django_db, pytest.mark.postgresql]

SHARES = 2 if EXHAUSTIVE else 1
VALID = {row.route: row for row in reversed(TABLE) if row.method == "POST" and not row.given}


def filled_in(world, request):
    """A form from a page, with its blanks filled from the table."""
    row = VALID.get(request.match.view_name) if request.method == "POST" else None
    valid = Request.of(world, row, request.role).body if row else {}
    blanks = {name: value for name, value in valid.items() if not any(request.body.get(name, ""))}
    return replace(request, body=request.body | blanks)


def few(where, kind):
    """For the short run. Django's own fields need less trying than what a view reads by hand."""
    if where.place in ("path", "header"):
        labels = ["5,000 digits"]
    elif "Field" in kind:
        labels = ["past 2**63" if "Integer" in kind else "markup"]
    else:
        labels = ["markup", "NUL", "5,000 digits"]
    return {label: WORST[label] for label in labels if sampled(where.name + label, 2)}


class Sweep(Sender):
    def __init__(self, world):
        super().__init__(world)
        self.tried, self.kinds = set(), set()

    def inputs(self, request):
        found = {Input("path", name): name for name in request.match.kwargs}
        found |= {Input("header", name): name for name in ("HX-Current-URL", "Referer")}
        return found | super().inputs(request)

    def values(self, request, where, kind):
        """Those that are still to be tried on this input."""
        kind, match = (where.place, kind), request.match
        own = (request.method, match.view_name, match.kwargs.get("slug"), shape(where.name), kind)
        values = {}
        if kind not in self.kinds:
            values = WORST | OTHERS if EXHAUSTIVE else few(where, kind[1])
        elif EXHAUSTIVE and own not in self.tried and where.place != "header":
            values = WORST
        self.kinds.add(kind)
        self.tried.add(own)
        return values

    def spoil(self, request, pages):
        for where, kind in self.inputs(request).items():
            for label, value in self.values(request, where, kind).items():
                spoiled, note = request.having(where, value), f"with {label} in {where.name}"
                if where.place == "header":
                    self.send(replace(spoiled, role=SIGNED_OUT).with_htmx(), note)
                if self.sent % 5 < 2:
                    spoiled = spoiled.with_htmx()
                with self.trying(spoiled, note) as reply:
                    if EXHAUSTIVE and reply is not None and reply.stored:
                        self.follow(spoiled, reply, note)
                        if label == "markup" and "<xss" in str(reply.stored):
                            self.tour(pages, f"after {spoiled} {note}")

    def tour(self, pages, note):
        for page in pages:
            self.send(page, note)


@pytest.mark.parametrize("share", range(SHARES))
def test_no_spoiled_input_breaks_a_route(world, share):
    sweep, seen, everywhere = Sweep(world), set(), []
    routes = sorted({row.route for row in TABLE if sampled(row.route, 3)})[share::SHARES]
    for given, requests in scenes(world, TABLE):
        pages = [request for request in requests if request.method == "GET"]
        everywhere = everywhere or [page for page in pages if "key" not in page.match.kwargs]
        if EXHAUSTIVE:
            requests += [filled_in(given, found) for found, _ in crawl(sweep, pages, seen)]
        for request in {variety(request): request for request in requests}.values():
            route = request.method, request.match.view_name
            if route[1] in routes and (EXHAUSTIVE or route not in seen):
                seen.add(route)
                sweep.spoil(request, pages if given.names != world.names else everywhere)
    sweep.finish()
    assert {place for place, _ in sweep.kinds} >= {"body", "query", "path", "header"}
