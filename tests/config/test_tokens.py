import pytest
from django.test import Client

from config.accounts.models import Token

pytestmark = pytest.mark.sqlite


def ask(secret, address="/api/v1/gangs"):
    return Client().get(address, headers={"Authorization": f"Bearer {secret}"})


def test_a_token_is_shown_once_and_never_stored(client, owner):
    client.force_login(owner)
    made = client.post("/account/", {"name": "Bot"})
    secret = made.context["secret"]
    assert secret in made.text
    assert "no-store" in made["Cache-Control"]
    assert secret not in client.get("/account/").text + str(Token.objects.values().get())
    reloaded = client.post("/account/", {"name": "Bot"})
    assert (reloaded.status_code, Token.objects.count()) == (422, 1)


def test_a_token_reads_its_users_gangs_and_opens_no_page(dogs, violets):
    secret = Token.issue(dogs.user, "Bot")
    assert [gang["name"] for gang in ask(secret).json()["items"]] == ["Slag Dogs"]
    assert ask(secret, f"/api/v1/gangs/{dogs.id}").status_code == 200
    assert ask(secret, f"/api/v1/gangs/{violets.id}").status_code == 404
    assert ask(secret, "/account/").status_code == 302
    assert Token.objects.get().last_used


def test_only_its_user_revokes_a_token(client, owner, rival):
    secret = Token.issue(owner, "Bot")
    for user, status in ((rival, 200), (owner, 401)):
        client.force_login(user)
        client.post("/account/revoke/", {"revoke": Token.objects.get().id})
        assert ask(secret).status_code == status
    assert ask(secret, "/api/v1/campaigns")["WWW-Authenticate"] == "Bearer"
