import io
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import connection, connections
from PIL import Image

from config.backup import archive
from config.backup.archive import Archive
from config.backup.restoring import restore
from config.backup.saving import back_up
from config.errors import StartError
from gangs.models import Event, Fighter, Gang
from tests.cast import Player, make_user
from tests.config.backup.files import FIRST, altered

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.sqlite]
MODELS = apps.get_models(include_auto_created=True)


def everything():
    return {model: list(model._base_manager.order_by("pk").values()) for model in MODELS}


def test_the_first_releases_backup_restores_to_a_working_site(client, settings):
    restore(Archive(FIRST))

    said = io.StringIO()
    call_command("audit", stdout=said)
    assert said.getvalue() == "Audited 6 gangs: 0 differences.\n"
    assert Event.objects.get(id=1).created == datetime(2026, 12, 25, 9, 43, 2, 174728, UTC)
    jpeg = Fighter.objects.get(name="Brakk the Anvil").portrait.jpeg
    assert Image.open(io.BytesIO(jpeg)).size == (8, 8)
    assert {model._meta.db_table for model in MODELS} <= set(connection.introspection.table_names())

    # New rows take the numbers after the 7 accounts and 272 events.
    newcomer = Player(make_user("newcomer"))
    assert (newcomer.user.pk, Event.objects.latest("id").pk) == (8, 273)

    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.PBKDF2PasswordHasher"]
    client.post("/sign-in/", {"username": "demo-dogs", "password": "underhive-demo"})
    gang = Gang.objects.get(owner=client.session["_auth_user_id"])
    assert b"Brakk the Anvil" in client.get(gang.get_absolute_url()).content


def test_every_model_comes_back_exactly_and_only_when_told_to_overwrite(tmp_path):
    Player(make_user("Zoë")).hire("ganger", "Grub")
    saved = everything()
    back_up(tmp_path / "b")
    backup = Archive(tmp_path / "b")
    assert set(backup.header.tables) == {model._meta.label_lower for model in MODELS}

    make_user("latecomer")
    with pytest.raises(StartError, match="already holds data"):
        restore(backup)
    assert User.objects.count() == 2
    restore(backup, overwrite=True)
    assert everything() == saved


def test_a_player_can_write_during_a_backup_and_none_of_it_is_saved(tmp_path, monkeypatch):
    def found_a_gang():
        Player(make_user("latecomer"))
        connections.close_all()

    def write_after_a_player(*arguments, write=archive.write):
        with ThreadPoolExecutor() as pool:
            pool.submit(found_a_gang).result()
        return write(*arguments)

    monkeypatch.setattr(archive, "write", write_after_a_player)
    back_up(tmp_path / "b")
    assert Gang.objects.count() == 1
    assert not {"auth.user", "gangs.gang"} & {table for table, _ in Archive(tmp_path / "b").rows()}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"gangs","0001_initial"', b'"gangs","9999_later"', "newer .* gangs.9999_later"),
        (b'"jpeg"', b'"png"', "gangs.picture does not match"),
        # An account that gangs belong to is gone, which shows only once the old tables are too.
        (b'\n[2, "pbkdf2', b'\n[99, "pbkdf2', "database refused"),
    ],
    ids=["newer", "columns", "dangling"],
)
def test_a_backup_that_does_not_fit_changes_nothing(tmp_path, old, new, cause):
    Player(make_user("owner"))
    before = everything()
    with pytest.raises(StartError, match=cause):
        restore(Archive(altered(tmp_path, old, new)), overwrite=True)
    assert everything() == before
