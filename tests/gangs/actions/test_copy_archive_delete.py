import pytest
from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.urls import reverse

from armoury.schema.equipment import Item
from armoury.store import shipped
from gangs.actions import (
    advancing,
    buying,
    copy_archive_delete,
    custom,
    departures,
    effects,
    equipment,
    hiring,
)
from gangs.ledger import audit, undo
from gangs.ledger.write import edit
from gangs.models import Event, Gang
from gangs.rules.problems import Impossible
from tests.cast import Player, call, post
from tests.house_rules import altered, publish


def copy_of(player, **options):
    event = player.do(copy_archive_delete.copy_gang, name="Twin", **options)
    twin = Player.__new__(Player)
    twin.user, twin.id = player.user, event.entries.get().gang_id
    return twin


@pytest.fixture
def veterans(dogs):
    """Rating 530, plus 60 + 5 + 5 - 10 + 50 - 10 in equipment and 20 for Ballistic Skill."""
    tusk, pup = dogs.fighter("Tusk").id, dogs.fighter("Pup").id
    dogs.do(buying.buy, fighter_id=tusk, item="combat-shotgun", price=20)
    dogs.do(buying.buy, fighter_id=tusk, item="stub-gun", price=0)
    dogs.do(buying.buy, fighter_id=tusk, item="stub-gun-dumdum-rounds", override="A gift")
    dogs.do(equipment.reprice, item_id=dogs.item("stub-cannon").id, paid=20, value=10)
    relic = Item(key="custom-relic", name="Relic", kind="wargear")
    dogs.do(custom.add_custom_item, fighter_id=tusk, item=relic, cost=50)
    curse = Item(key="custom-curse", name="Curse", kind="wargear")
    dogs.do(custom.add_custom_item, fighter_id=tusk, item=curse, cost=0, value=-10)
    dogs.arrange("Pup", xp=7)
    dogs.do(advancing.buy_advancement, fighter_id=pup, improvement="skill-at-arms", choice="BS")
    return dogs


def test_a_copy_has_the_same_rating_and_characteristics(veterans):
    twin = copy_of(veterans)
    assert twin.gang.rating == veterans.gang.rating == 650
    assert twin.gang.credits == veterans.gang.credits
    assert (twin.stat("Pup", "BS"), twin.card("Pup").xp) == ("4+", 1)
    assert twin.card("Tusk").weapons == veterans.card("Tusk").weapons
    assert audit.differences(twin.gang) == audit.differences(veterans.gang) == []


def test_a_fresh_copy_has_no_past_and_pays_list_prices(dogs):
    dogs.arrange("Pup", xp=6)
    pup = dogs.fighter("Pup").id
    dogs.do(advancing.buy_advancement, fighter_id=pup, improvement="skill-at-arms", choice="BS")
    dogs.do(buying.buy, fighter_id=pup, item="axe", price=1)
    dogs.do(departures.kill, fighter_id=dogs.fighter("Gorm").id)
    twin = copy_of(dogs, fresh=True)
    assert twin.gang.founding
    assert (twin.gang.rating, twin.gang.credits) == (530 + 15 - 60, 1000 - 485)
    assert twin.stat("Pup", "BS") == "5+"
    assert twin.sheet.former == ()


def test_a_fresh_copy_buys_what_is_fitted_to_an_issued_weapon(owner):
    rules = shipped.load("gang-war")
    kinds = altered(rules.house["goliath"].fighter_types, "ganger", free=("stub-gun",) * 2)
    houses = altered(rules.houses, "goliath", fighter_types=kinds)
    player = Player(owner, ruleset=publish(owner, houses=houses).key)
    player.hire("ganger", "Dreg")
    dreg, rounds = player.fighter("Dreg").id, "stub-gun-dumdum-rounds"
    player.do(buying.buy, fighter_id=dreg, item=rounds, override="A gift")
    twin = copy_of(player, fresh=True)
    assert twin.card("Dreg").weapons == player.card("Dreg").weapons
    assert (twin.gang.rating, twin.gang.credits) == (65, 935)


def test_a_weapon_bought_again_has_the_profile_that_the_old_one_spent(dogs):
    dogs.do(buying.buy, fighter_id=dogs.fighter("Tusk").id, item="shotgun")
    whole = dogs.card("Tusk").weapons
    with edit(call(dogs.user), "edit", dogs.id) as (w, roster):
        effects.strike_profile(w, roster, dogs.item("shotgun").id, "Solid slug")
        w.record("Spent.")
    assert dogs.card("Tusk").weapons != whole
    assert copy_of(dogs, fresh=True).card("Tusk").weapons == whole


def test_a_private_gang_cannot_be_copied_by_a_stranger(dogs, stranger):
    with pytest.raises(Http404):
        copy_archive_delete.copy_gang(call=call(stranger), gang_id=dogs.id, name="Mine now")


def test_an_archived_gang_cannot_change_until_it_is_restored(dogs):
    dogs.do(copy_archive_delete.archive, archived=True)
    with pytest.raises(Impossible, match="archived"):
        dogs.hire("ganger", "Late")
    dogs.do(copy_archive_delete.archive, archived=False)
    dogs.hire("ganger", "Late")
    assert dogs.gang.rating == 590


def test_deleting_needs_the_name_and_takes_the_history_along(client, dogs):
    client.force_login(dogs.user)
    address = reverse("gang-delete", args=[dogs.id])
    assert post(client, address, name="Slag").status_code == 422
    assert post(client, address, name="slag dogs").url == "/"
    assert not Gang.objects.exists()
    assert not Event.objects.exists()


def test_only_the_owner_deletes(dogs, stranger):
    dogs.arrange(shared=True)
    with pytest.raises(PermissionDenied):
        copy_archive_delete.delete_gang(call=call(stranger), gang_id=dogs.id, name="Slag Dogs")


def test_a_suggestion_keeps_who_is_hired_and_is_undone_at_once(owner):
    player = Player(owner)
    player.hire("leader", "Brakk", "power-hammer", skill="true-grit")
    event = player.do(hiring.suggest_gang)
    assert player.sheet.problems == ()
    assert player.gang.rating + player.gang.credits == 1000
    undo.undo(call=call(owner), ref=event.ref)
    assert [card.name for card in player.sheet.cards] == ["Brakk"]


def test_the_home_page_says_what_is_waiting(client, dogs):
    dogs.arrange("Dreg", xp=6)
    dogs.arrange("Pup", xp=3)
    client.force_login(dogs.user)
    page = client.get("/").text
    assert "Dreg owes a roll" in page
    assert "Pup can advance" in page
    assert "Tusk" not in page
