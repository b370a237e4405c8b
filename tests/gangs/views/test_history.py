import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from gangs.actions import buying, equipment, hiring
from gangs.ledger.write import write
from gangs.models import Event, Fighter
from gangs.rules.problems import Problem
from tests.campaigns.cast import make_campaign
from tests.cast import call, post

pytestmark = pytest.mark.sqlite


@pytest.fixture(autouse=True)
def signed_in(client, owner):
    client.force_login(owner)


def history(client, player, **filters):
    return client.get(reverse("gang-history", args=[player.id]), filters)


def lines(reply):
    return [(entry.event.kind, entry.credits, entry.balance) for entry in reply.context["page"]]


def address(event):
    return reverse("undo", args=[event.ref])


def test_the_newest_comes_first_with_its_dice_and_a_running_balance(client, dogs):
    bought = dogs.do(buying.buy, item="axe")
    dogs.do(equipment.sell, item_id=dogs.item("power-hammer").id, rolls={"sale": 2})
    post(client, address(bought))
    reply = history(client, dogs)
    assert lines(reply)[:3] == [("undo", 15, 495), ("sell", 25, 480), ("buy", -15, 455)]
    assert lines(reply)[-1] == ("found", 1000, 1000)
    assert "D6 showed <b>2</b>, typed" in reply.text
    assert address(bought) not in reply.text


def test_an_undo_is_confirmed_with_a_button_to_redo_it(client, dogs):
    reply = post(client, address(dogs.do(buying.buy, item="axe")))
    assert "<button>Redo</button>" in client.get(reply.url).text


def test_filters_keep_the_true_balance(client, dogs):
    dreg = dogs.fighter("Dreg").id
    assert lines(history(client, dogs, fighter=dreg)) == [("buy", -20, 615), ("hire", -60, 635)]
    assert lines(history(client, dogs, fighter=dreg, kind="buy")) == [("buy", -20, 615)]
    assert len(lines(history(client, dogs, kind="hire"))) == 6


def test_a_move_and_a_fitting_are_in_each_bearers_history(client, dogs):
    hask, tusk = dogs.fighter("Hask").id, dogs.fighter("Tusk").id
    dogs.do(equipment.move, item_id=dogs.item("stub-gun").id, fighter_id=tusk)
    dogs.do(buying.buy, item="telescopic-sight", fighter_id=tusk)
    assert [line[0] for line in lines(history(client, dogs, fighter=tusk))] == [
        "buy",
        "move",
        "hire",
    ]
    assert lines(history(client, dogs, fighter=hask))[0][0] == "move"


def test_a_senseless_filter_or_page_shows_everything(client, dogs):
    reply = history(client, dogs, fighter="\0", kind="nothing", page="-x")
    assert len(lines(reply)) == Event.objects.count()


def test_queries_do_not_grow_with_the_history(client, dogs):
    def queries():
        with CaptureQueriesContext(connection) as made:
            history(client, dogs)
        return len(made)

    few = queries()
    for _ in range(45):
        dogs.do(buying.buy, item="stub-gun")
    assert queries() == few <= 12
    assert lines(history(client, dogs, page=2))[-1] == ("found", 1000, 1000)


def test_a_reader_sees_a_shared_history_with_no_undo(client, dogs, stranger):
    client.force_login(stranger)
    assert history(client, dogs).status_code == 404
    assert client.get(address(Event.objects.latest("id"))).status_code == 404
    dogs.arrange(shared=True)
    page = history(client, dogs).text
    assert ("Hired Brakk" in page, "/undo/" in page) == (True, False)


def test_a_second_click_on_undo_undoes_nothing_more(client, dogs):
    bought = dogs.do(buying.buy, item="axe")
    replies = [post(client, address(bought), token=token) for token in ("one", "one", "other")]
    assert [reply.status_code for reply in replies] == [302, 302, 422]
    assert "already been undone" in replies[-1].text
    assert dogs.gang.credits == 470


def test_dependents_are_shown_first_and_again_if_the_list_is_stale(client, dogs):
    hired = dogs.do(hiring.hire, fighter_type="ganger", name="Slab")
    axe = dogs.do(buying.buy, item="axe", fighter_id=dogs.fighter("Slab").id)
    assert axe.text in client.get(post(client, address(hired)).url).text
    gun = dogs.do(buying.buy, item="shotgun", fighter_id=dogs.fighter("Slab").id)
    assert gun.text in client.get(post(client, address(hired), also=axe.ref).url).text
    assert dogs.gang.credits == 365
    post(client, address(hired), also=f"{axe.ref} {gun.ref}")
    assert dogs.gang.credits == 470


def test_a_dependent_from_another_campaign_is_as_brief_as_in_the_history(client, dogs, arbiter):
    hired = dogs.do(hiring.hire, fighter_type="ganger", name="Slab")
    with write(call(dogs.user), "battle", [dogs.id], campaign_id=make_campaign(dogs.user).id) as w:
        w.rosters[dogs.id].get(Fighter, dogs.fighter("Slab").id).xp += 1
        w.record("A battle was fought.", details=["Nettle lost an eye."], shared=True)
    make_campaign(arbiter, dogs)
    for user, in_full in ((dogs.user, True), (arbiter, False)):
        client.force_login(user)
        for page in (history(client, dogs).text, client.get(address(hired)).text):
            assert ("A battle was fought." in page, "Nettle" in page) == (True, in_full)


def test_the_gangs_page_keeps_an_override_from_those_whom_the_history_does(client, dogs, arbiter):
    elsewhere = make_campaign(dogs.user).id
    for note, shared in (("Nettle agreed", True), ("Found in a duct", False)):
        asked = call(dogs.user, override=note)
        with write(asked, "battle", [dogs.id], campaign_id=elsewhere) as w:
            w.require([Problem("crew", "The crew is too large.")])
            w.record("Something happened.", shared=shared)
    make_campaign(arbiter, dogs)
    for user, in_full in ((dogs.user, True), (arbiter, False)):
        client.force_login(user)
        for page in (history(client, dogs).text, client.get(dogs.gang.get_absolute_url()).text):
            assert ("Found in a duct" in page, "Nettle" in page) == (True, in_full)
