from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth import get_user
from django.contrib.auth.models import User
from django.db.models import F
from django.urls import reverse

from tests.factories import UserFactory

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite]

PASSWORD = "sump-water-9"


@pytest.fixture
def donna():
    return UserFactory(username="Донна.D", password=PASSWORD)


def submit(client, page, name, password=PASSWORD, query="", **extra):
    return client.post(reverse(page) + query, {"username": name, "password": password}, **extra)


def test_signing_up_signs_you_in(client):
    assert submit(client, "sign-up", "Brakk").url == "/"
    assert get_user(client).username == "Brakk"
    assert get_user(client).check_password(PASSWORD)


@pytest.mark.parametrize(
    ("name", "password", "cause"),
    [
        ("дОННА.d", PASSWORD, "That name is taken"),
        ("Mad Donna", PASSWORD, "no spaces"),
        ("x" * 41, PASSWORD, "at most 40"),
        ("Brakk", "short", "too short"),
        ("Brakk", "password", "too common"),
    ],
)
def test_a_refused_sign_up_says_why_and_keeps_the_name(client, donna, name, password, cause):
    page = submit(client, "sign-up", name, password).text
    assert cause in page
    assert f'value="{name}"' in page
    assert User.objects.count() == 1


def test_losing_a_race_for_a_name_is_a_form_error(client, donna, monkeypatch):
    monkeypatch.setattr("config.accounts.forms.registered_name", lambda typed: None)
    assert "That name is taken" in submit(client, "sign-up", donna.username).text


def test_sign_in_ignores_the_case_of_the_name(client, donna):
    submit(client, "sign-in", "дОННА.d")
    assert get_user(client) == donna


@pytest.mark.parametrize("name", ["ДоннаxD", ".*", "([\\", "a\0b", "x" * 5000, "", "a\nb"])
def test_a_name_that_is_nobodys_is_a_form_error(client, donna, name):
    assert submit(client, "sign-in", name).context["form"].errors
    assert get_user(client).is_anonymous


@pytest.mark.parametrize(("page", "name"), [("sign-up", "Brakk"), ("sign-in", "Донна.D")])
@pytest.mark.parametrize(("wanted", "reached"), [("/join/1/", "/join/1/"), ("//example.com/", "/")])
def test_it_returns_to_next_on_this_site_only(client, donna, page, name, wanted, reached):
    assert submit(client, page, name, query=f"?next={wanted}").url == reached


@pytest.mark.parametrize(("page", "other"), [("sign-up", "sign-in"), ("sign-in", "sign-up")])
def test_the_two_pages_hand_next_to_each_other(client, page, other):
    html = client.get(reverse(page), {"next": "/join/?a=1&b=2"}).text
    assert f'href="{reverse(other)}?next=/join/%3Fa%3D1%26b%3D2"' in html


def test_signing_out_takes_a_post(client, donna):
    client.force_login(donna)
    assert client.get(reverse("sign-out")).status_code == 405
    client.post(reverse("sign-out"))
    assert get_user(client).is_anonymous


def test_guessing_locks_one_name_at_one_address_for_a_while(client, donna, settings):
    UserFactory(username="Clubmate", password=PASSWORD)
    for attempt in range(settings.AXES_FAILURE_LIMIT):
        submit(client, "sign-in", "ДОННА.D" if attempt % 2 else "донна.d", "a guess")

    locked = submit(client, "sign-in", donna.username)
    assert locked.status_code == 429
    assert "Too many attempts" in locked.text
    assert submit(client, "sign-in", "Clubmate").status_code == 302
    assert submit(client, "sign-in", donna.username, REMOTE_ADDR="127.0.0.2").status_code == 302

    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=11))
    assert submit(client, "sign-in", donna.username).status_code == 302
