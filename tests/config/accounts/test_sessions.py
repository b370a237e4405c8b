from datetime import timedelta

import pytest
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from tests.cast import PASSWORD

pytestmark = pytest.mark.sqlite


@pytest.fixture
def wait(monkeypatch):
    def days(number):
        then = timezone.now() + timedelta(days=number)
        monkeypatch.setattr(timezone, "now", lambda: then)

    return days


def sign_in(client, user):
    client.post(reverse("sign-in"), {"username": user.username, "password": PASSWORD})


def is_signed_in(client):
    return client.get(reverse("account")).status_code == 200


def test_a_session_lasts_a_season_from_its_last_use(client, owner, wait):
    sign_in(client, owner)
    for days in (15, 179, 179):
        wait(days)
        assert is_signed_in(client)
    wait(181)
    assert not is_signed_in(client)


def test_it_is_renewed_once_a_day_and_so_is_its_cookie(client, owner, wait):
    def visit():
        with CaptureQueriesContext(connection) as queries:
            cookie = client.get("/").cookies.get("sessionid")
        wrote = any(not query["sql"].startswith("SELECT") for query in queries)
        return wrote, cookie and cookie["max-age"] // (24 * 60 * 60)

    sign_in(client, owner)
    assert visit() == (False, None)
    wait(1)
    assert [visit(), visit()] == [(True, 180), (False, None)]


def test_expired_sessions_are_cleared_as_people_sign_in(client, owner, rival, wait):
    sign_in(Client(), rival)
    wait(181)
    sign_in(client, owner)
    assert [each.pk for each in Session.objects.all()] == [client.cookies["sessionid"].value]


def test_a_session_in_djangos_own_form_still_works_and_is_lengthened(client, owner, settings, wait):
    ours, season = settings.SESSION_ENGINE, settings.SESSION_COOKIE_AGE
    settings.SESSION_ENGINE, settings.SESSION_COOKIE_AGE = db.__name__, 14 * 24 * 60 * 60
    client.force_login(owner)
    settings.SESSION_ENGINE, settings.SESSION_COOKIE_AGE = ours, season
    assert is_signed_in(client)
    wait(100)
    assert is_signed_in(client)
