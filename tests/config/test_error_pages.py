"""No test here may touch the database unless it asks to, which shows that the pages do not."""

import sqlite3

import psycopg
import pytest
from django.db import OperationalError, connection
from django.http import HttpResponse
from django.urls import include, path

from config import urls
from config.database.faults import drop_dead_connection, limit_waiting

pytestmark = pytest.mark.urls(__name__)

LOCKED = sqlite3.OperationalError("database is locked")
LOCKED.sqlite_errorname = "SQLITE_BUSY"
FAULTS = {
    "refused": psycopg.OperationalError("secret: connection refused"),
    "shutdown": psycopg.errors.AdminShutdown("secret"),
    "deadlock": psycopg.errors.DeadlockDetected("secret"),
    "timeout": psycopg.errors.LockNotAvailable("secret"),
    "locked": LOCKED,
    "bug": psycopg.errors.ProgramLimitExceeded("secret"),
}


def fail(request, fault):
    raise OperationalError(str(FAULTS[fault])) from FAULTS[fault]


def failing_middleware(get_response):
    return lambda request: fail(request, "shutdown")


handler400, handler500 = urls.handler400, urls.handler500
urlpatterns = [
    path("fail/<fault>", fail),
    path("api/fail/<fault>", fail),
    path("fine", lambda request: HttpResponse()),
    path("", include("config.urls")),
]


@pytest.fixture
def client(client):
    client.raise_request_exception = False
    client.cookies["sessionid"] = "a" * 32
    return client


def test_a_fault_gets_a_page_or_json_that_says_what_to_do(client):
    for fault, status, words in [
        ("refused", 503, "cannot reach its database"),
        ("shutdown", 503, "cannot reach its database"),
        ("deadlock", 503, "busy with another change"),
        ("timeout", 503, "busy with another change"),
        ("locked", 503, "busy with another change"),
        ("bug", 500, "The fault is ours"),
    ]:
        page, api = client.get(f"/fail/{fault}"), client.get(f"/api/fail/{fault}")
        assert words in page.text
        assert "<h1>" in page.text
        assert words in api.json()["detail"]
        for reply in (page, api):
            assert reply.status_code == status
            assert reply.has_header("Retry-After") == (status == 503)
            assert "secret" not in reply.text


def test_an_outage_outside_a_view_is_a_503_too(client, settings):
    settings.MIDDLEWARE = [*settings.MIDDLEWARE, f"{__name__}.failing_middleware"]
    assert client.get("/fine").status_code == 503


def test_a_wrong_host_tells_the_log_what_to_set_but_may_ask_for_health(client, caplog, db):
    reply = client.get("/fine", HTTP_HOST="turf.example.org")
    assert reply.status_code == 400
    assert "does not answer to that address" in reply.text
    assert "'turf.example.org'. If that is this site, set TURFBOOK_URL" in caplog.text
    assert client.get("/healthz", HTTP_HOST="10.0.0.7:8000").status_code == 200


def test_a_wrong_method_or_route_is_explained(client):
    page, api = client.get("/sign-out/"), client.post("/api/v1/gangs")
    assert (page.status_code, api.status_code) == (405, 405)
    assert "Go back" in page.text
    assert (api["Allow"], api.json()) == ("GET", {"detail": "This route takes only GET."})
    assert "No such route" in client.get("/api/v1/nothing").json()["detail"]


def test_a_huge_body_is_refused_unread(client):
    reply = client.post("/fine", CONTENT_LENGTH=str(33 * 1024 * 1024))
    assert reply.status_code == 413
    assert "more than the site takes" in reply.text


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_only_a_connection_that_the_database_ended_is_dropped():
    connection.ensure_connection()
    raw = connection.connection
    limit_waiting(connection)
    assert raw.execute("SHOW lock_timeout").fetchone() == ("10s",)
    drop_dead_connection()
    assert connection.connection is raw

    with psycopg.connect(**connection.get_connection_params()) as other:
        other.execute("SELECT pg_terminate_backend(%s, 5000)", [raw.info.backend_pid])
    drop_dead_connection()
    with connection.cursor() as cursor:
        assert cursor.execute("SELECT 1").fetchone() == (1,)
