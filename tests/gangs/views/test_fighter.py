import pytest
from django.urls import reverse

from gangs.actions import advancing, by_hand, departures
from tests.cast import Player, post


@pytest.fixture(autouse=True)
def signed_in(client, owner):
    client.force_login(owner)


def page(client, player, name):
    return client.get(reverse("fighter", args=[player.id, player.fighter(name).id]))


def test_the_cost_is_broken_down_and_each_characteristic_has_its_working(client, dogs):
    hask = dogs.fighter("Hask").id
    dogs.arrange("Hask", xp=7)
    dogs.do(advancing.buy_advancement, fighter_id=hask, improvement="movement", choice="M")
    dogs.do(by_hand.add_injury, fighter_id=hask, result="eye-injury")
    reply = page(client, dogs, "Hask")
    assert [value for _, value in reply.context["costs"] if value] == [110, 5, 10]
    assert "Eye Injury" in reply.text


def test_a_story_is_saved_and_stays_text(client, dogs):
    form = {"fighter_id": dogs.fighter("Tusk").id, "story": "<i>Born</i>", "notes": "Owes 5"}
    post(client, reverse("gang-story", args=[dogs.id]), **form)
    assert "&lt;i&gt;Born" in page(client, dogs, "Tusk").text
    assert dogs.card("Tusk").notes == "Owes 5"


def test_the_fallen_keep_their_page(client, dogs):
    dogs.do(departures.kill, fighter_id=dogs.fighter("Dreg").id)
    assert reverse("gang-bring-back", args=[dogs.id]) in page(client, dogs, "Dreg").text


@pytest.mark.parametrize(
    ("ruleset", "house", "kind"),
    [("gang-war", "chaos-cult", "chaos-spawn"), ("underhive", "escher", "leader")],
)
def test_unusual_fighters_have_a_page(client, owner, ruleset, house, kind):
    player = Player(owner, ruleset=ruleset, house=house)
    player.hire(kind, "Oddity")
    assert "Oddity" in page(client, player, "Oddity").text


def test_a_reader_is_offered_no_changes_and_a_stranger_no_page(client, dogs, violets):
    assert page(client, violets, "Zoë").status_code == 404
    wrong = reverse("fighter", args=[dogs.id, violets.fighter("Zoë").id])
    assert client.get(wrong).status_code == 404
    violets.arrange(shared=True)
    assert reverse("gang-xp", args=[violets.id]) not in page(client, violets, "Zoë").text
    assert reverse("gang-xp", args=[dogs.id]) in page(client, dogs, "Tusk").text
