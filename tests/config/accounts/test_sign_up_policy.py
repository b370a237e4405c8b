import io
import json
import zipfile

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse

from campaigns.setup.actions import archiving, setup
from config.accounts import data_export, delete_account, sign_up_policy
from config.accounts.models import Guest, SignUpLink
from tests.campaigns.cast import act, make_campaign
from tests.cast import PASSWORD
from tests.factories import SignUpLinkFactory

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite]


@pytest.fixture(autouse=True)
def by_invitation(settings):
    settings.SIGN_UP = "invitation"


def signs_up(name, url):
    status = Client().post(url, {"username": name, "password": PASSWORD}).status_code
    made = User.objects.filter(username=name).exists()
    assert status == (302 if made else 403)
    return made


def link(places=1, days=1):
    return SignUpLinkFactory(places=places, days=days).get_absolute_url()


def through(invitation):
    return reverse("sign-up", query={"next": invitation.get_absolute_url()})


def test_a_sign_up_link_works_until_it_is_used_up_or_old(client):
    assert not signs_up("Ash", reverse("sign-up"))
    assert not signs_up("Ash", reverse("sign-up-link", args=["guessed"]))
    assert not signs_up("Ash", link(days=-1))
    url = link(places=2)
    assert client.post(url, {"username": "Ash", "password": "short"}).status_code == 200
    assert [signs_up(name, url) for name in ("Ash", "Brakk", "Cinder")] == [True, True, False]
    assert "That link no longer works" in client.get(url).text


def test_losing_a_race_for_the_last_place_makes_no_account(monkeypatch):
    url = link()
    monkeypatch.setattr(
        "config.accounts.views.sign_in.charge", lambda *_: SignUpLink.objects.update(places=0)
    )
    assert not signs_up("Ash", url)


def test_a_campaigns_invitation_admits_a_limited_number(arbiter, monkeypatch):
    monkeypatch.setattr(sign_up_policy, "MOST_GUESTS", 2)
    first, second = (through(make_campaign(arbiter).invitations.get()) for _ in range(2))
    assert signs_up("Ash", first)
    delete_account.delete_account(User.objects.get(username="Ash"))
    assert signs_up("Brakk", second)
    assert not signs_up("Cinder", second)


def test_a_guest_cannot_bring_guests_even_by_naming_an_administrator_arbiter(arbiter, keeper):
    assert signs_up("Ash", through(make_campaign(arbiter).invitations.get()))
    ash = User.objects.get(username="Ash")
    delete_account.delete_account(arbiter)
    campaign = make_campaign(ash)
    own = campaign.invitations.get()
    act(setup.add_arbiter, campaign, ash, username="keeper")
    assert not signs_up("Brakk", through(own))
    act(setup.invite, campaign, keeper)
    assert signs_up("Brakk", through(campaign.invitations.exclude(id=own.id).get()))
    assert Guest.objects.get(user__username="Brakk").sponsor == keeper


def test_the_download_says_who_invited_a_guest(arbiter):
    assert signs_up("Ash", through(make_campaign(arbiter).invitations.get()))
    files = zipfile.ZipFile(io.BytesIO(data_export.archive(User.objects.get(username="Ash"))))
    assert json.loads(files.read("account.json"))["invited_by"] == "arbiter"


def test_a_dead_invitation_or_a_suspended_members_admits_nobody(arbiter):
    revoked, archived, live = (make_campaign(arbiter) for _ in range(3))
    act(setup.revoke, revoked, arbiter, invitation_id=revoked.invitations.get().id)
    act(archiving.archive, archived, arbiter)
    for campaign in (revoked, archived):
        assert not signs_up("Ash", through(campaign.invitations.get()))
    for page in ("/", "/nowhere", "/invitations/%00/", "//[", live.get_absolute_url()):
        assert not signs_up("Ash", reverse("sign-up", query={"next": page}))
    User.objects.update(is_active=False)
    assert not signs_up("Ash", through(live.invitations.get()))


def test_a_closed_site_takes_no_link(arbiter, settings):
    settings.SIGN_UP = "closed"
    for url in (reverse("sign-up"), link(), through(make_campaign(arbiter).invitations.get())):
        assert not signs_up("Ash", url)


def test_pages_offer_sign_up_only_where_it_would_work(client, arbiter, settings):
    invitation = make_campaign(arbiter).invitations.get().get_absolute_url()
    pages = ["/", "/sign-in/", invitation, f"/sign-in/?next={invitation}"]
    expected = {
        "open": ([True] * 4, "Email is optional"),
        "invitation": ([False, False, True, True], "by invitation"),
        "closed": ([False] * 4, "not taking new accounts"),
    }
    for settings.SIGN_UP, (offers, said) in expected.items():
        texts = [client.get(page).text for page in pages]
        assert ["/sign-up/" in text for text in texts] == offers
        assert said in texts[0]
