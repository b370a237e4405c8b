"""Skips the tests whose tools are missing, and says so. In CI a missing tool is a failure."""

import gc
import os

import pytest
from django.db import connection

from armoury.models import RulesetVersion
from armoury.store import shipped, versions
from config.http import staticfiles
from tests.config.tools import find_chromium

pytest_plugins = ["tests.cast"]

DATABASE_FIXTURES = {"db", "transactional_db", "django_db_setup"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.get_closest_marker("django_db") or DATABASE_FIXTURES & set(item.fixturenames):
            item.add_marker(pytest.mark.database)


def pytest_collection_finish():
    """Thousands of collected tests make each garbage collection slow, so they are set aside."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if item.get_closest_marker("browser") and not find_chromium():
        _missing("Chromium is not installed: put it on PATH, or set CHROMIUM to its path")
    if item.get_closest_marker("postgresql") and connection.vendor != "postgresql":
        _missing("not running on PostgreSQL: install it and use ./scripts/test")


@pytest.fixture(scope="session", autouse=True)
def _static_files():
    """As when the site starts. Some tests draw a template without making a request."""
    staticfiles.collect()


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    """Nearly every test pins the default ruleset, which is large, so it is stored once."""
    with django_db_blocker.unblock():
        versions.current(shipped.DEFAULT)


# Outside a class this scope lasts for one test, and so encloses the flush that follows it.
@pytest.fixture(autouse=True, scope="class")
def _empty_database_for_a_test_that_commits(request, django_db_blocker):
    marker = request.node.get_closest_marker("django_db")
    marked = marker and marker.kwargs.get("transaction")
    if not (marked or {"transactional_db", "live_server"} & set(request.fixturenames)):
        yield
        return
    request.getfixturevalue("django_db_setup")
    with django_db_blocker.unblock():
        RulesetVersion.objects.all().delete()
    yield
    with django_db_blocker.unblock():
        versions.current(shipped.DEFAULT)


def _missing(reason):
    if os.environ.get("CI") == "true":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)
