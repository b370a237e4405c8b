"""Small steps that would in the end overflow a column, or make a gang too large to show."""

import pytest
from django.urls import reverse

from gangs.ledger.bounds import MOST_WORTH
from gangs.models import Fighter, Gang, Injury, Item
from tests.cast import post

pytestmark = pytest.mark.sqlite

LARGEST = 2**31 - 1


@pytest.fixture
def step(client, dogs):
    client.force_login(dogs.user)

    def send(route, **data):
        return post(client, reverse(f"gang-{route}", args=[dogs.id]), override="Anyway", **data)

    return send


def test_wealth_stops_short_of_overflowing(dogs, step):
    Gang.objects.update(credits=MOST_WORTH - 535)  # The rating is 530.
    assert step("adjust", credits=5, reason="Up to it").status_code == 302
    assert dogs.gang.wealth == MOST_WORTH
    for reply in (
        step("adjust", credits=1, reason="Past it"),
        step("reprice", item_id=dogs.item("stub-gun").id, paid=5, value=1000),
        step("grant-skill", fighter_id=dogs.fighter("Pup").id, name="Dodge", value=5),
    ):
        assert reply.status_code == 422
        assert "Slag Dogs cannot be worth more than 1,000,000,000 credits." in reply.text
    assert step("adjust", credits=-5, reason="Back").status_code == 302


@pytest.mark.postgresql
def test_a_full_column_refuses_more_and_still_shows(client, dogs, step):
    Gang.objects.update(reputation=LARGEST, turf_size=LARGEST)
    Fighter.objects.update(xp=LARGEST)
    for reply in (
        step("adjust", reputation=1, reason="More"),
        step("adjust", turf_size=1, reason="More"),
        step("xp", fighter_id=dogs.fighter("Pup").id, amount=1),
    ):
        assert (reply.status_code, str(LARGEST) in reply.text) == (422, True)
    for route in ("gang", "gang-pdf", "gang-export-xlsx", "api:gang"):
        assert client.get(reverse(route, args=[dogs.id])).status_code == 200


def test_a_gang_stops_at_500_fighters(dogs, step):
    twin = {"gang_id": dogs.id, "type_key": "juve", "rank": "juve", "paid": 0, "value": 0}
    profile = dogs.fighter("Pup").profile
    Fighter.objects.bulk_create(Fighter(name=n, profile=profile, **twin) for n in range(1, 494))
    assert step("hire", fighter_type="ganger").status_code == 302
    assert "cannot have more than 500 fighters" in step("hire", fighter_type="ganger").text
    assert Fighter.objects.count() == 500


def test_a_gang_past_a_bound_may_shrink_but_not_grow(dogs, step, monkeypatch):
    monkeypatch.setattr("gangs.ledger.bounds.MOST_ROWS", {Item: (1, "items"), Injury: (0, "scars")})
    assert "more than 1 items" in step("buy", item="stub-gun").text
    pup = dogs.fighter("Pup").id
    assert "more than 0 scars" in step("injure", fighter_id=pup, result="Eye Injury").text
    assert step("discard", item_id=dogs.item("stub-gun").id, how="lost").status_code == 302
