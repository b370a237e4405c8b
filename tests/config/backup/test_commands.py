import os
from urllib.parse import quote, urlsplit

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from config.backup.archive import Archive
from config.launcher.site import Site, migrate
from tests.cast import make_user
from tests.config.backup.files import FIRST


def step_back():
    """Leaves the site one migration behind."""
    with connection.schema_editor() as editor:
        editor.delete_model(Session)
    MigrationRecorder(connection).record_unapplied("sessions", "0001_initial")


def test_a_damaged_backup_is_refused_before_a_database_is_made(turfbook, tmp_path):
    (tmp_path / "half").write_bytes(FIRST.read_bytes()[:50_000])
    assert "half is damaged: it is cut short" in turfbook.refusal("restore", "half")
    assert not turfbook.data.exists()


@pytest.mark.django_db(transaction=True)
def test_the_command_backs_up_a_site_that_is_in_use(turfbook, tmp_path):
    make_user("Brakk")
    name = quote(connection.settings_dict["NAME"])
    turfbook.environment["DATABASE_URL"] = (
        f"sqlite:///{name}"
        if connection.vendor == "sqlite"
        else urlsplit(settings.DATABASE_URL)._replace(path=f"/{name}").geturl()
    )
    result = turfbook.run("backup", "b")
    assert result.returncode == 0, result.stderr
    assert any("Brakk" in row for _, row in Archive(tmp_path / "b").rows())


@pytest.mark.django_db(transaction=True)
def test_a_local_site_with_something_to_lose_backs_up_before_migrating_and_keeps_five(tmp_path):
    site, folder = Site("A local site", tmp_path), tmp_path / "backups"
    step_back()
    migrate(site)
    make_user("Brakk")
    site.safeguard()
    assert not folder.exists()

    folder.mkdir()
    old = [folder / f"before-upgrade-000{age}.backup" for age in range(5)]
    for age, path in enumerate(old):
        path.touch()
        os.utime(path, (age, age))
    step_back()
    migrate(site)

    assert [path.exists() for path in old] == [False, True, True, True, True]
    (made,) = set(folder.iterdir()) - set(old)
    assert any("Brakk" in row for _, row in Archive(made).rows())
    assert "sessions.session" not in Archive(made).header.tables
    assert not Session.objects.exists()
