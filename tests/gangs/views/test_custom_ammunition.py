import pytest
from django.urls import reverse

from gangs.actions import buying
from gangs.rules.problems import Refused
from tests.cast import Player, post


@pytest.fixture
def player(owner, client):
    client.force_login(owner)
    player = Player(owner, ruleset="gang-war-house-rules")
    player.hire("leader", "Slate", "shotgun")
    return player


def load(client, player, weapon_id):
    url = reverse("gang-custom", args=[player.id, "ammunition"])
    return post(client, url, name="Slugs", cost=10, traits="replacement", weapon_id=weapon_id)


def test_a_players_own_replacement_ammunition_takes_over_the_weapon(client, player):
    before, shotgun = player.state.rating, player.item("shotgun").id
    load(client, player, shotgun)
    (weapon,) = player.card("Slate").weapons
    assert ([line.name for line in weapon.lines], player.state.rating) == (["Slugs"], before + 10)
    with pytest.raises(Refused, match="bars all other special ammunition"):
        player.do(buying.buy, item="shotgun-acid-rounds", weapon_id=shotgun)


@pytest.mark.parametrize("host", ["", "gone", "furnace-plates"])
def test_it_needs_a_weapon(client, player, host):
    before = player.state
    response = load(client, player, player.item(host).id if "-" in host else host)
    assert (response.status_code, player.state) == (422, before)
