import re

import pytest
from django.urls import reverse

from armoury.store import shipped
from gangs.models import new_id
from tests.cast import Player

HTMX = {"HX-Request": "true", "HX-Target": "panel"}


@pytest.fixture(autouse=True)
def signed_in(client, owner):
    client.force_login(owner)


def buy(client, player, fighter_id, item, query="panel=shop", **more):
    address = f"{reverse('gang-buy', args=[player.id])}?{query}&fighter={fighter_id}"
    form = {"token": new_id(), "fighter_id": fighter_id, "item": item, **more}
    return client.post(address, form, headers=HTMX)


def test_a_purchase_is_answered_in_25_kb_by_every_house(client, owner):
    ruleset = shipped.load("gang-war")
    for house in ruleset.houses:
        player = Player(owner, house=house.key)
        leader = next(kind.key for kind in house.fighter_types if kind.rank == "leader")
        gun = next(key for key in house.prices if ruleset.item[key].category == "pistol")
        reply = buy(client, player, player.hire(leader, "Vex", gun, gun), gun)
        assert "Bought" in reply.text
        assert len(reply.content) < 25_000, house.name


def test_a_reply_leaves_out_only_the_profiles_that_the_page_has(client, dogs):
    tusk = dogs.fighter("Tusk").id
    page = client.get(reverse("gang", args=[dogs.id]), {"panel": "shop", "fighter": tusk}).text
    reply = buy(client, dogs, tusk, "stub-gun").text
    kept = set(re.findall(r'id="(w-[^"]+)" hx-preserve', reply))
    assert kept == set(re.findall(r'id="(w-[^"]+)"', page))
    assert "w-boltgun" in kept
    assert re.search(r'id="w-telescopic-sight:\w+"><p>A gunsight', reply)
    assert "hx-preserve" not in buy(client, dogs, tusk, "axe", "panel=shop&ready=on").text


def test_the_trading_post_shows_its_kinds_until_the_list_is_short(client, dogs):
    address, brakk = reverse("gang", args=[dogs.id]), dogs.fighter("Brakk").id
    asked = {"panel": "post", "fighter": brakk}
    kinds = client.get(address, asked).text
    assert "shelf=Pistols" in kinds
    assert 'id="buy-' not in kinds
    assert 'id="buy-stub-gun"' in client.get(address, asked | {"q": "stub"}).text
    query = "panel=post&shelf=Close+combat+weapons"
    reply = buy(client, dogs, brakk, "axe", query, at_post="on")
    assert 'id="buy-axe"' in reply.text
    assert 'id="buy-stub-gun"' not in reply.text
    assert len(reply.content) < 25_000
