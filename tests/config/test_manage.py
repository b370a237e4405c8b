"""manage.py does what a Django developer expects."""

import json

from django.core.management import get_commands, load_command_class
from django.templatetags.static import static

from config.http.staticfiles import collect
from config.launcher.manage import OWN_COMMANDS


def test_it_honours_a_choice_of_settings(turfbook):
    turfbook.use_sqlite()
    (turfbook.scratch / "mine.py").write_text("from config.settings import *\nCLUB = 'Sump'")
    show = ("shell", "-v0", "-c", "from django.conf import settings; print(settings.CLUB)")
    assert turfbook.manage(*show, "--settings=mine", "--pythonpath=.").stdout == "Sump\n"
    turfbook.environment["DJANGO_SETTINGS_MODULE"] = "mine"
    assert turfbook.manage(*show, "--pythonpath=.").stdout == "Sump\n"
    turfbook.environment["DJANGO_SETTINGS_MODULE"] = "another_project.settings"
    assert turfbook.run("manage", "check").returncode == 0


def test_test_says_how_to_run_the_tests(turfbook):
    result = turfbook.manage("test")
    assert result.returncode == 1
    assert "./scripts/test" in result.stderr
    assert "Ran 0" not in result.stderr


def test_runserver_is_given_the_real_application(turfbook):
    turfbook.use_sqlite()
    ask = (
        "import config.wsgi, django.core.servers.basehttp as server;"
        "print(server.get_internal_wsgi_application() is config.wsgi.application)"
    )
    assert turfbook.manage("shell", "-v0", "-c", ask).stdout == "True\n"


def test_collectstatic_fills_the_hosts_folder_and_the_site_serves_it(turfbook):
    turfbook.use_sqlite()
    root = turfbook.scratch / "collected"
    turfbook.environment["TURFBOOK_STATIC_ROOT"] = str(root)
    assert "collectstatic" in turfbook.run("--port", "0").stderr
    assert turfbook.manage("collectstatic", "--noinput").returncode == 0
    hashed = json.loads((root / "staticfiles.json").read_text())["paths"]["base.css"]
    server = turfbook.serve()
    assert hashed.encode() in server.request("/sign-in/")[1]
    assert server.request(f"/static/{hashed}")[1] == (root / hashed).read_bytes()


def test_a_changed_file_is_collected_at_the_next_start(settings, tmp_path, monkeypatch):
    monkeypatch.setenv("TURFBOOK_DATA", str(tmp_path))
    (source := tmp_path / "source").mkdir()
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATICFILES_DIRS, settings.STATIC_ROOT = [source], tmp_path / "static"
    for text in ("old", "new"):
        (source / "a.txt").write_text(text)
        collect.__wrapped__()
        assert (tmp_path / static("a.txt").lstrip("/")).read_text() == text


def test_the_table_of_commands_is_complete():
    ours = {
        name.replace("_", "-"): load_command_class(app, name).help
        for name, app in get_commands().items()
        if app.startswith(("armoury", "campaigns", "config", "gangs"))
    }
    assert ours == OWN_COMMANDS
