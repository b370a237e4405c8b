"""Each start costs seconds, so each test here follows one data folder through several events."""

import signal
import stat

import pytest

from tests.config.launcher import HOSTED, LIST_USERS, is_alive, wait_until

pytestmark = pytest.mark.postgresql

HEALTHY = {"status": "ok", "database": "postgresql"}
END_OTHERS = f"""
from django.db import connection
connection.cursor().execute(
    "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
    "WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"
)
{LIST_USERS}
"""


def test_it_serves_https_from_a_long_and_private_path_and_ctrl_c_stops_everything(turfbook):
    turfbook.data = turfbook.scratch / ("Улей, $prime's " * 8).strip() / "data"
    turfbook.data.mkdir(mode=0o700, parents=True)
    turfbook.environment |= HOSTED
    server = turfbook.serve()
    assert server.health() == HEALTHY
    postgres = turfbook.postgres()

    assert server.request("/sign-in/")[2]["Location"] == "https://turf.example.org/sign-in/"
    proxied = {"Host": "turf.example.org", "X-Forwarded-Proto": "https"}
    status, _, headers = server.request("/sign-in/", **proxied)
    assert status == 200
    assert "Secure" in headers["Set-Cookie"]
    assert "max-age=15552000" in headers["Strict-Transport-Security"]

    assert server.stop(signal.SIGINT) == 0
    assert not is_alive(postgres)
    assert "Traceback" not in server.log.read_text()
    assert stat.S_IMODE(turfbook.data.stat().st_mode) == 0o700


def test_nothing_is_lost_to_kill_9(turfbook):
    server = turfbook.serve()
    server.sign_up("first")
    key = (turfbook.data / "secret-key").read_text()
    server.stop(signal.SIGKILL)

    server = turfbook.serve()  # Adopts the database that was left running.
    server.sign_up("second")
    server.stop(signal.SIGKILL)
    turfbook.postgres().kill()

    server = turfbook.serve()
    server.sign_up("third")
    turfbook.postgres().kill()
    wait_until(lambda: "Starting it again" in server.log.read_text())
    wait_until(lambda: server.health() == HEALTHY)

    postgres = turfbook.postgres()
    assert server.stop() == 0
    assert not is_alive(postgres)
    assert turfbook.users() == ["first", "second", "third"]
    assert (turfbook.data / "secret-key").read_text() == key


def test_commands_share_the_database_and_the_last_one_out_stops_it(turfbook):
    first, second = turfbook.serve(), turfbook.serve()
    first.sign_up("Brakk")
    assert second.health() == HEALTHY
    postgres = turfbook.postgres()

    # The server's connections are ended under it, and no request notices.
    assert turfbook.run("manage", "shell", "-v0", "-c", END_OTHERS).stdout.split() == ["Brakk"]
    assert [second.health() for _ in range(8)] == [HEALTHY] * 8
    assert first.stop() == 0
    assert is_alive(postgres)
    assert second.health() == HEALTHY
    assert second.stop() == 0
    assert not is_alive(postgres)


def test_a_folder_never_opens_as_another_database(turfbook):
    cluster = turfbook.data / "postgresql"
    cluster.mkdir(parents=True)
    (cluster / "PG_VERSION").write_text("99\n")
    assert "needs PostgreSQL 99" in turfbook.refusal("--port", "0")

    cluster.rename(turfbook.scratch / "elsewhere")
    assert "is missing" in turfbook.refusal("--port", "0")
