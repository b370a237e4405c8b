import pytest
from django.contrib.auth import get_user
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse

from config.accounts.models import SignUpLink, Token
from tests.campaigns.cast import make_campaign
from tests.cast import PASSWORD

pytestmark = pytest.mark.sqlite


@pytest.fixture(autouse=True)
def signed_in(client, keeper):
    client.force_login(keeper)


def test_accounts_are_paged_and_searched_in_few_queries(client, django_assert_max_num_queries):
    User.objects.bulk_create(User(username=f"Донна{n}", email=f"{n}@b.org") for n in range(30))

    def listed(**query):
        return [user.username for user in client.get(reverse("site"), query).context["page"]]

    with django_assert_max_num_queries(5):
        assert len(listed()) == 25
    assert listed(page=2)[-1] == listed(page="9" * 30)[-1] == "keeper"
    assert listed(q="дОННА29") == listed(q="29@B") == ["Донна29"]
    assert listed(q=".*") == listed(q="\0") == listed(q="x" * 999) == []


def test_suspension_stops_sessions_tokens_and_sign_in_until_it_is_lifted(client, owner):
    theirs, secret = Client(), Token.issue(owner, "Bot")
    theirs.force_login(owner)

    def sign_in(password):
        return theirs.post(reverse("sign-in"), {"username": "owner", "password": password})

    client.post(reverse("site-suspend"), {"account": owner.pk})
    assert get_user(theirs).is_anonymous
    assert Token.find(secret) is None
    assert "is suspended" in sign_in(PASSWORD).text
    assert "is suspended" not in sign_in("oops").text

    client.post(reverse("site-reinstate"), {"account": owner.pk})
    assert Token.find(secret)
    assert sign_in(PASSWORD).status_code == 302


def test_only_an_existing_players_account_can_be_acted_on(client, keeper):
    for route in ("site-suspend", "site-reset-link"):
        for account, status in [(keeper.pk, 403), ("", 404), ("9" * 30, 404), ("\0", 404)]:
            assert client.post(reverse(route), {"account": account}).status_code == status


def test_a_reset_link_leads_to_the_public_address(client, owner, settings):
    settings.SITE_URL = "https://turf.example.org"
    link = client.post(reverse("site-reset-link"), {"account": owner.pk}).context["link"]
    assert link.startswith("https://turf.example.org/reset-password/")
    assert Client().get(link, follow=True).context["form"].user == owner


def test_sign_up_links_are_made_listed_and_revoked(client, settings):
    settings.SIGN_UP = "invitation"
    assert client.post(reverse("site"), {"places": "9" * 30, "days": 0}).status_code == 422
    page = client.post(reverse("site"), {"note": "Club", "places": 3, "days": 7}, follow=True).text
    link = SignUpLink.objects.get()
    assert f"http://testserver{link.get_absolute_url()}" in page
    assert "3 places left" in page
    for wanted in ("\0", link.id):
        client.post(reverse("site-revoke-link"), {"link": wanted})
    assert client.get(link.get_absolute_url()).status_code == 403


def test_an_administrator_sees_no_private_gang_or_campaign(client, arbiter, dogs):
    for url in (dogs.gang.get_absolute_url(), make_campaign(arbiter).get_absolute_url()):
        assert client.get(url).status_code == 404
