from urllib.parse import parse_qs, urlsplit

from campaigns.models import Membership
from tests.campaigns.cast import make_campaign, on_another_version
from tests.cast import PASSWORD, Player, post


def link(campaign):
    return campaign.invitations.get().get_absolute_url()


def test_a_newcomer_signs_up_founds_a_gang_and_joins(client, arbiter):
    campaign = make_campaign(arbiter, budget=1250)
    here = link(campaign)
    assert f"/sign-up/?next={here}" in client.get(here).text
    signed_up = client.post(f"/sign-up/?next={here}", {"username": "Ash", "password": PASSWORD})
    found = urlsplit(client.get(signed_up.url).context["found_url"])
    assert parse_qs(found.query) == {"ruleset": ["gang-war"], "budget": ["1250"], "next": [here]}

    founded = post(client, "/gangs/found/", name="Cinders", house="gang-war:orlock", next=here)
    back = client.get(founded.url)
    assert "Its budget changes from 1,000 to 1,250 credits." in back.text
    gang = back.context["ready"][0].gang
    for _ in range(2):
        joined = post(client, f"{here}join/", token="once", gang_id=gang.id)
        assert joined.url == campaign.get_absolute_url()
    assert Membership.objects.get().gang.credits == 1250


def test_a_gang_that_cannot_enter_says_why(client, campaign, arbiter, owner):
    Player(owner, "Skirmishers", house="team", ruleset="kill-team-2021")
    client.force_login(owner)
    reply = client.get(link(make_campaign(arbiter, name="Second")))
    assert reply.context["ready"] == []
    assert "Slag Dogs is already in Dust Falls." in reply.text
    assert ", and Second plays Gang War." in reply.text


def test_a_change_of_version_is_shown_beside_the_button_that_accepts_it(client, arbiter, dogs):
    campaign = on_another_version(arbiter, text="An older printing.")
    client.force_login(dogs.user)
    text = client.get(link(campaign)).text
    assert "version of the ruleset" in text
    assert f'name="move_to" value="{campaign.version_id}"' in text


def test_a_wrong_link_leads_nowhere(client, dogs):
    client.force_login(dogs.user)
    assert client.get("/invitations/nonsense/").status_code == 404
    reply = post(client, "/invitations/nonsense/join/", gang_id=dogs.id)
    assert "That invitation is not valid" in reply.text
