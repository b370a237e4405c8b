from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.contrib.auth.models import User
from django.core.management import call_command
from django.utils import timezone

from config.accounts.models import SignUpLink
from config.errors import StartError
from config.launcher.manage import OWN_COMMANDS, manage

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite]

NEW = {"new_password1": "sump-water-9", "new_password2": "sump-water-9"}


@pytest.fixture
def run(capsys):
    def run(*arguments):
        call_command(*arguments)
        return capsys.readouterr().out.strip()

    return run


def test_the_turfbook_command_offers_them_with_hyphens(capsys):
    assert {"make-admin", "reset-password", "invite"} <= set(OWN_COMMANDS)
    with pytest.raises(SystemExit):
        manage("turfbook", ["make-admin", "--help"])
    assert capsys.readouterr().out.startswith("usage: turfbook make-admin")


def test_the_first_account_of_a_closed_site_is_made_by_command(client, run, settings):
    settings.SIGN_UP = "closed"
    link = run("make_admin", "Donna", "--create")
    client.post(client.get(link.removeprefix("http://127.0.0.1:8000")).url, NEW)
    assert get_user(client).username == "Donna"
    assert client.get("/site/").status_code == 200
    run("make_admin", "donna", "--revoke")
    assert client.get("/site/").status_code == 403
    run("make_admin", "DONNA")
    assert client.get("/site/").status_code == 200


def test_links_lead_to_the_public_address(client, run, owner, settings):
    settings.SITE_URL = "https://turf.example.org"
    reset = run("reset_password", "OWNER").removeprefix(settings.SITE_URL)
    assert client.get(reset, follow=True).context["form"].user == owner
    printed = run("invite", "--places", "12", "--days", "2")
    link = SignUpLink.objects.get(places=12, expires__lt=timezone.now() + timedelta(days=2))
    assert printed == f"https://turf.example.org/sign-up/{link.id}/"


def test_a_command_that_cannot_be_done_says_why_and_changes_nothing(run, owner, settings):
    User.objects.update(is_active=False)
    refusals = {
        ("make_admin", "Ash"): "Add --create",
        ("make_admin", "Owner", "--create"): "owner already has an account",
        ("make_admin", "Mad Donna", "--create"): "no spaces",
        ("make_admin", "\udcff", "--create"): "cannot be a name",
        ("reset_password", "\udcff"): "No account is called",
        ("reset_password", "owner"): "is suspended",
        ("invite", "--places", "0"): "--places: .* greater than or equal to 1",
    }
    for arguments, cause in refusals.items():
        with pytest.raises(StartError, match=cause):
            run(*arguments)
    settings.SIGN_UP = "closed"
    with pytest.raises(StartError, match="sign-up is closed"):
        run("invite")
    assert not User.objects.get().is_staff
    assert not SignUpLink.objects.exists()
