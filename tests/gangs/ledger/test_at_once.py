"""Requests that arrive together. Simultaneous purchases are in test_door.py."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.test import Client
from django.urls import reverse

from gangs.actions import buying, by_hand
from gangs.ledger import audit
from gangs.models import new_id

pytestmark = [pytest.mark.postgresql, pytest.mark.django_db(transaction=True)]


def at_once(player, *requests):
    """Posts each (address, form) from its own thread, and returns the sorted status codes."""
    clients, together = [Client() for _ in requests], Barrier(len(requests), timeout=30)
    for client in clients:
        client.force_login(player.user)

    def send(client, request):
        address, form = request
        together.wait()
        try:
            return client.post(address, {"token": new_id(), **form}).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(requests)) as pool:
        statuses = sorted(pool.map(send, clients, requests))
    assert audit.differences(player.gang) == []
    return statuses


def form(player, name, **fields):
    return reverse(f"gang-{name}", args=[player.id]), fields


def sale(player, key):
    return form(player, "sell", item_id=player.item(key).id, **{"roll-sale": 1})


def undoing(event, **fields):
    return reverse("undo", args=[event.ref]), fields


def test_purchases_sales_and_undos_all_count(dogs):
    axe = dogs.do(buying.buy, item="axe")
    purchases = [form(dogs, "buy", item="boltgun")] * 3
    sales = sale(dogs, "power-hammer"), sale(dogs, "stub-cannon")
    assert at_once(dogs, *purchases, *sales, undoing(axe)) == [302] * 6
    assert (dogs.gang.credits, len(dogs.state.stash)) == (470 - 3 * 55 + 35 + 10, 3)


def test_an_item_is_sold_once(dogs):
    assert at_once(dogs, *[sale(dogs, "power-hammer")] * 3) == [302, 422, 422]
    assert dogs.gang.credits == 505


@pytest.mark.parametrize(("fields", "second"), [({}, 422), ({"token": "same"}, 302)])
def test_an_event_is_undone_once(dogs, fields, second):
    bought = dogs.do(buying.buy, item="boltgun")
    assert at_once(dogs, *[undoing(bought, **fields)] * 2) == [302, second]
    assert dogs.gang.credits == 470


def test_a_purchase_is_either_undone_or_sold(dogs):
    bought = dogs.do(buying.buy, item="boltgun")
    at_once(dogs, undoing(bought), sale(dogs, "boltgun"))
    assert dogs.gang.credits in (470, 460)
    assert not dogs.state.stash


def test_an_income_is_either_undone_or_spent(dogs):
    dogs.do(by_hand.adjust_gang, reason="Robbed", credits=-470)
    income = dogs.do(by_hand.adjust_gang, reason="Loot", credits=60)
    at_once(dogs, undoing(income), form(dogs, "buy", item="boltgun"))
    assert (dogs.gang.credits, len(dogs.state.stash)) in ((0, 0), (5, 1))


def test_a_form_sent_four_times_happens_once(dogs):
    injure = form(
        dogs, "injure", token="same", fighter_id=dogs.fighter("Tusk").id, result="hobbled"
    )
    assert at_once(dogs, *[injure] * 4) == [302] * 4
    assert dogs.stat("Tusk", "M") == '3"'
