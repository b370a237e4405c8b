"""Django's admin: for administrators alone, read-only for the game, and silent on secrets."""

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User
from django.urls import reverse

from campaigns.models import Draft
from config.accounts.delete_account import delete_account
from config.accounts.models import Token
from config.admin import site
from gangs.models import Event, Gang
from tests.campaigns.cast import fight, make_campaign
from tests.factories import PASSWORD, SignUpLinkFactory, UserFactory

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite]
MODELS = list(site._registry)


def page(model, view, *arguments):
    return reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_{view}", args=arguments)


@pytest.fixture
def keeper(client):
    user = UserFactory(is_staff=True)
    client.force_login(user)
    return user


def test_the_site_page_leads_to_it(client, keeper, dogs):
    assert 'href="/admin/"' in client.get(reverse("site")).text
    assert page(Gang, "changelist") in client.get("/admin/").text
    assert "Slag Dogs" in client.get(page(Gang, "changelist"), {"q": "slag"}).text


def test_nobody_else_gets_in(client, owner):
    urls = ["/admin/", "/admin/gangs/", "/admin/autocomplete/", page(User, "change", owner.pk)]
    urls += [page(model, "changelist") for model in MODELS]
    for url in urls:
        assert client.get(url).url.startswith("/admin/login/")
    assert client.get(urls[3], follow=True).redirect_chain[-1][0] == f"/sign-in/?next={urls[3]}"
    client.force_login(owner)
    assert {client.get(url, follow=True).status_code for url in urls} == {403}


def test_it_takes_no_password_itself(client):
    keeper = UserFactory(is_staff=True)
    reply = client.post("/admin/login/", {"username": keeper.username, "password": PASSWORD})
    assert reply.url == "/sign-in/?next=/admin/"
    assert "_auth_user_id" not in client.session
    client.force_login(keeper)
    assert client.post("/admin/password_change/").url == reverse("account-password")


def test_every_record_opens_without_its_secrets_and_refuses_changes(client, arbiter, dogs, violets):
    client.force_login(UserFactory(is_staff=True, is_superuser=True))
    campaign = make_campaign(arbiter, dogs, violets)
    fight(campaign, dogs, violets, captive="Quill Wren")
    secrets = [
        Token.issue(arbiter, "Bot"),
        Token.objects.get().digest,
        campaign.invitations.get().id,
        Draft.objects.create(document={"sides": []}).invitation,
        SignUpLinkFactory().id,
        client.session.session_key,
        *(user.password.rpartition("$")[2] for user in User.objects.all()),
        *Event.objects.values_list("token", flat=True),
    ]
    opening = Event.objects.filter(campaign_id=campaign.id).earliest("id")
    for model in MODELS:
        row = opening if model is Event else model.objects.first()
        urls = [page(model, "changelist") + query for query in ("", "?q=a")]
        for url in urls + ([page(model, "change", row.pk)] if row else []):
            reply = client.get(url)
            assert reply.status_code == 200, url
            assert [secret for secret in secrets if secret in reply.text] == [], url
        assert client.post(page(model, "add")).status_code == 403
        if row and model not in (User, Token):
            for view in ("change", "delete"):
                assert client.post(page(model, view, row.pk), {"post": "yes"}).status_code == 403


def test_a_hidden_field_cannot_be_filtered_on(client, keeper):
    assert client.get(page(User, "changelist"), {"is_active__exact": 1}).status_code == 200
    for model, field in [(User, "password"), (Token, "digest"), (Draft, "invitation")]:
        reply = client.get(page(model, "changelist"), {f"{field}__startswith": "a"})
        assert reply.status_code == 400


def test_it_suspends_a_player_and_revokes_a_token_and_no_more(client, keeper, owner):
    client.post(page(User, "change", owner.pk), {"is_staff": "on", "email": "a@example.org"})
    owner.refresh_from_db()
    assert (owner.is_active, owner.is_staff, owner.email) == (False, False, "")
    assert client.post(page(User, "change", keeper.pk)).status_code == 403
    assert client.post(page(User, "delete", owner.pk), {"post": "yes"}).status_code == 403
    secret = Token.issue(keeper, "Bot")
    client.post(page(Token, "delete", Token.find(secret).pk), {"post": "yes"})
    assert Token.find(secret) is None
    assert LogEntry.objects.filter(object_repr="owner").exists()
    delete_account(owner)
    assert not LogEntry.objects.filter(object_repr="owner").exists()
