from tests.campaigns.cast import make_campaign
from tests.cast import Player


def test_a_visitor_sees_public_campaigns_only(client, campaign, arbiter):
    make_campaign(arbiter, name="Open War", public=True)
    text = client.get("/").text
    assert "Open War" in text
    assert "Dust Falls" not in text
    assert "/sign-up/" in text


def test_a_player_sees_their_own_gangs_and_campaigns(client, campaign, owner, arbiter):
    make_campaign(arbiter, name="Secret War")
    client.force_login(owner)
    reply = client.get("/")
    assert [(gang.name, gang.rating) for gang, _ in reply.context["gangs"]] == [("Slag Dogs", 530)]
    assert [(c.name, c.gangs) for c in reply.context["campaigns"]] == [("Dust Falls", 2)]
    assert "Secret War" not in reply.text


def test_the_page_takes_nine_queries_however_many_gangs(client, owner, django_assert_num_queries):
    for number in range(4):
        make_campaign(owner, Player(owner, f"Gang {number}"), public=True)
    client.force_login(owner)
    with django_assert_num_queries(9):
        assert "Gang 3" in client.get("/").text
