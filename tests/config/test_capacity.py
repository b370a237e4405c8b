"""A room of phones, each of which opens six connections and keeps them."""

import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from config.launcher import capacity

resource = pytest.importorskip("resource")

PATHS = ["/", "/sign-in/", "/sign-up/", "/healthz", "/static/base.css", "/static/base.css"]
CONNECTIONS = 60 * len(PATHS)


def test_sixty_phones_are_served_on_a_system_that_starts_with_256_files(turfbook):
    turfbook.use_sqlite()
    turfbook.prelude += (
        "from resource import *; setrlimit(RLIMIT_NOFILE, (256, getrlimit(RLIMIT_NOFILE)[1]));"
    )
    server = turfbook.serve()
    port = server.port
    capacity.waitress_options()  # This process needs the room too.
    with ExitStack() as stack:
        # Sooner than an idle connection is closed, so none is served only by another's going.
        patience = capacity.IDLE_SECONDS - 5
        opened = [
            stack.enter_context(closing(HTTPConnection("127.0.0.1", port, timeout=patience)))
            for _ in range(CONNECTIONS)
        ]
        for connection, path in zip(opened, PATHS * 60, strict=True):
            connection.request("GET", path)
        assert [each.getresponse().status for each in opened] == [200] * CONNECTIONS
        assert server.health()["status"] == "ok"
    assert "limit" not in server.log.read_text()


def options_with(monkeypatch, soft, hard):
    raised = []
    monkeypatch.setattr(resource, "getrlimit", lambda which: (soft, hard))
    monkeypatch.setattr(resource, "setrlimit", lambda which, limits: raised.append(limits))
    return capacity.waitress_options(), raised


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_without_poll_it_keeps_within_what_select_takes(monkeypatch, platform):
    monkeypatch.delattr("select.poll")
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(sys, "platform", platform)
        options, _ = options_with(monkeypatch, 256, resource.RLIM_INFINITY)
    assert CONNECTIONS < options["connection_limit"] < 512
    assert not capacity.warnings(options)


def test_a_generous_limit_is_left_alone(monkeypatch):
    options, raised = options_with(monkeypatch, 65536, 65536)
    assert (options["connection_limit"] > 2 * CONNECTIONS, raised) == (True, [])


def test_a_hard_limit_is_kept_to_and_the_host_is_told(monkeypatch):
    options, _ = options_with(monkeypatch, 256, 256)
    assert options["connection_limit"] <= 128
    assert "room for about 16 phones" in capacity.warnings(options)[0]
