import re
import socket
import stat

import pytest

from config.database.url import database_settings
from config.errors import StartError
from tests.config.launcher import wait_until


def test_without_postgresql_it_says_so_and_keeps_to_sqlite(turfbook):
    turfbook.data = turfbook.scratch / "100% my gangs?"
    turfbook.use_sqlite()
    server = turfbook.serve()
    server.sign_up("Brakk")
    assert "will use SQLite" in server.log.read_text()
    assert server.health() == {"status": "ok", "database": "sqlite"}
    assert server.request("/", Host="club-laptop.local")[0] == 400
    assert "TURFBOOK_HOSTS" in server.log.read_text()
    assert b"DEBUG" not in server.request("/no/such/page")[1]
    assert stat.S_IMODE((turfbook.data / "secret-key").stat().st_mode) == 0o600
    assert server.stop() == 0

    turfbook.environment.clear()
    assert turfbook.users() == ["Brakk"]
    assert not (turfbook.data / "postgresql").exists()


def test_open_to_the_network_it_answers_to_any_name(turfbook):
    turfbook.use_sqlite()
    server = turfbook.serve("--host", "0.0.0.0")
    assert server.request("/", Host="club-laptop.local")[0] == 200
    wait_until(lambda: re.search("Players open http://|no network yet", server.log.read_text()))


def test_a_busy_port_gets_one_line_and_starts_nothing(turfbook):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in turfbook.refusal("serve", "--port", str(port))
    assert not turfbook.data.exists()


def test_an_unreachable_database_gets_one_line_without_its_password(turfbook):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        port = deaf.getsockname()[1]
        turfbook.environment["DATABASE_URL"] = f"postgresql://me:hunter2@127.0.0.1:{port}/gangs"
        line = turfbook.refusal("--port", "0")
    assert "DATABASE_URL" in line
    assert "hunter2" not in line


def test_an_unreadable_database_url_gets_one_line(turfbook):
    turfbook.environment["DATABASE_URL"] = "nonsense"
    assert "DATABASE_URL should look like" in turfbook.refusal("--port", "0")


@pytest.mark.parametrize(
    "url",
    [
        "hunter2",
        "mysql://me:hunter2@localhost/gangs",
        "postgresql://me:hunter2",
        "postgresql://me:12/hunter2@localhost/gangs",
        "postgresql://me:#hunter2@localhost/gangs",
        "postgresql://me:hunter2@[localhost/gangs",
    ],
)
def test_a_malformed_address_is_refused_without_being_quoted(url):
    with pytest.raises(StartError) as refusal:
        database_settings(url)
    assert "hunter2" not in str(refusal.value)


def test_a_data_folder_that_cannot_be_made_gets_one_line(turfbook):
    turfbook.data.write_text("a file is in the way")
    assert "TURFBOOK_DATA" in turfbook.refusal("--port", "0")


def test_checking_for_missing_migrations_needs_no_data_folder(turfbook):
    result = turfbook.run("manage", "makemigrations", "--check", "--dry-run", "auth")
    assert result.returncode == 0, result.stderr
    assert not turfbook.data.exists()


def test_a_management_commands_exit_code_passes_through(turfbook):
    turfbook.use_sqlite()
    assert turfbook.run("manage", "shell", "-c", "raise SystemExit(3)").returncode == 3


def test_help_lists_every_command_and_makes_no_data_folder(turfbook):
    assert {"serve", "check", "cards", "audit"} <= set(turfbook.run("--help").stdout.split())
    assert not turfbook.data.exists()
