"""SQLite folds only ASCII letters by itself. A `long` test is one that CI runs there."""

import pytest
from django.contrib.auth import get_user
from django.contrib.auth.models import User
from django.urls import reverse

from campaigns.setup.actions import setup
from config.accounts.management.base import AccountCommand
from config.accounts.views.passwords import ResetForm
from gangs.rules.problems import Impossible
from tests.campaigns.cast import act, make_campaign
from tests.cast import PASSWORD, make_user
from tests.factories import UserFactory

pytestmark = [pytest.mark.django_db, pytest.mark.long, pytest.mark.sqlite]

SPELLINGS = ["émile", "ÉMILE", "e\N{COMBINING ACUTE ACCENT}mile"]


@pytest.fixture
def emile():
    return UserFactory(username="Émile", email="emile@bücher.example")


@pytest.mark.parametrize("typed", SPELLINGS)
def test_a_name_is_found_however_it_is_typed(client, emile, arbiter, typed):
    event = act(setup.add_arbiter, make_campaign(arbiter), arbiter, username=typed)
    assert event.text == "Émile became an arbiter."
    assert AccountCommand().find(typed) == emile
    form = {"username": typed, "password": PASSWORD}
    assert "That name is taken" in client.post(reverse("sign-up"), form).text
    client.post(reverse("sign-in"), form)
    assert get_user(client) == emile
    User.objects.filter(id=emile.id).update(is_staff=True)
    assert list(client.get(reverse("site"), {"q": typed[:-1]}).context["page"]) == [emile]


@pytest.mark.parametrize("typed", ["emile", ".mile", "émil"])
def test_a_different_name_is_not(emile, arbiter, typed):
    with pytest.raises(Impossible, match="Nobody here is called"):
        act(setup.add_arbiter, make_campaign(arbiter), arbiter, username=typed)


def test_the_exact_spelling_wins(emile, arbiter):
    make_user("émile")
    event = act(setup.add_arbiter, make_campaign(arbiter), arbiter, username="émile")
    assert event.text == "émile became an arbiter."


def test_a_reset_finds_an_email_address_in_any_case(emile):
    assert list(ResetForm().get_users("Emile@BÜCHER.example")) == [emile]
