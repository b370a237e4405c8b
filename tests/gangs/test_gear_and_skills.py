"""Gear that sets a characteristic or changes its kind, what a death leaves, and repeated skills."""

from dataclasses import replace

import msgspec
import pytest
from django.urls import reverse

from armoury.schema.equipment import Item
from armoury.store import shipped
from armoury.validation import ruleset as validation
from gangs.actions import buying, custom, departures, equipment
from gangs.actions.importing import import_gang
from gangs.files.gang_list import GangList, ListedFighter, ListedItem
from gangs.files.importing.review import custom_item
from gangs.ledger import audit
from gangs.models import Item as Row
from gangs.rules.problems import Impossible
from tests.cast import Player, call, post

pytestmark = pytest.mark.django_db


def gang_of(user, *fighters):
    gang_list = GangList("Dogs", "gang-war", "Goliath", fighters, founding=False)
    return Player.of(user, import_gang(call=call(user), gang_list=gang_list).entries.get().gang_id)


def test_gear_sets_movement_whatever_the_advancements(owner, client):
    dogs = gang_of(owner, ListedFighter("Brakk", "Leader", advancements=("M", "M")))
    client.force_login(owner)
    url = reverse("gang-custom", args=[dogs.id, "wargear"])
    post(client, url, name="Bike", cost=0, sets_M=8, fighter_id=dogs.fighter("Brakk").id)
    assert dogs.stat("Brakk", "M") == '8"'
    assert "Set by Bike" in dogs.card("Brakk").stats[0].working
    dogs.do(equipment.move, item_id=Row.objects.exclude(custom=None).get().id)
    assert dogs.stat("Brakk", "M") == '6"'


def test_the_best_of_two_settings_wins(dogs):
    for number, skill in enumerate((5, 3)):
        item = Item(key=f"custom-{number}", name="Rig", kind="wargear", sets_to={"BS": skill})
        dogs.do(custom.add_custom_item, item=item, cost=0, fighter_id=dogs.fighter("Pup").id)
    assert dogs.stat("Pup", "BS") == "3+"


@pytest.mark.parametrize("how", [{"gear_recovered": True}, {}], ids=["dies", "retires"])
def test_a_sight_bought_for_an_issued_gun_reaches_the_stash_and_comes_back(owner, how):
    issued = ListedItem(name="autogun", issued=True)
    dogs = gang_of(owner, ListedFighter("Dreg", "Ganger", (issued,)))
    dreg, gun = dogs.fighter("Dreg").id, dogs.item("autogun").id
    dogs.do(buying.buy, "Found", item="telescopic-sight", weapon_id=gun)
    dogs.do(departures.kill if how else departures.retire, fighter_id=dreg, **how)
    assert [gear.item.key for gear in dogs.state.stash] == ["telescopic-sight"]
    dogs.do(departures.bring_back, fighter_id=dreg)
    assert dogs.item("telescopic-sight").weapon_id == gun
    assert audit.differences(dogs.gang) == []


@pytest.mark.parametrize("second", ["Whistling", "whistling ", "True grit"])
def test_a_skill_is_not_given_twice(dogs, second):
    brakk = dogs.fighter("Brakk").id
    dogs.do(custom.grant_skill, fighter_id=brakk, name="Whistling", text="Loud.")
    with pytest.raises(Impossible, match="already has"):
        dogs.do(custom.grant_skill, fighter_id=brakk, name=second, text="Louder.")


def test_unknown_wargear_becomes_a_weapon_once_for_all_its_copies(owner, client):
    pistol = ListedItem(name="Inferno Pistol", custom=custom_item("Inferno Pistol"))
    dreg = ListedFighter("Dreg", "Ganger", (pistol,))
    dogs = gang_of(owner, dreg, replace(dreg, name="Tusk"))
    client.force_login(owner)
    url = reverse("gang-correct", args=[dogs.id, Row.objects.exclude(custom=None).first().id])
    assert "?kind=weapon" in client.get(url).text
    assert "&amp;kind=weapon" in client.get(f"{url}?kind=weapon").text
    column = dogs.state.ruleset.columns[0].key
    cells = {f"line_{column}": '6"', "slots": 1, "category": "pistol", "traits": "Melta"}
    post(client, f"{url}?kind=weapon", name="Inferno Pistol", every_copy="on", **cells)
    for name in ("Dreg", "Tusk"):
        [weapon] = dogs.card(name).weapons
        assert (weapon.name, weapon.lines[0].values[0]) == ("Inferno Pistol", '6"')
    post(client, f"{url}?kind=wargear", name="Inferno Pistol", every_copy="on")
    assert not dogs.card("Tusk").weapons


def test_a_ruleset_may_set_only_a_characteristic_that_it_has():
    document = msgspec.json.decode(msgspec.json.encode(shipped.load("underhive")))
    document["items"].append(
        {"key": "bike", "name": "Bike", "kind": "wargear", "sets_to": {"M": 8}}
    )
    assert validation.build(document).item["bike"].sets_to == {"M": 8}
    document["items"][-1]["sets_to"] = {"Speed": 8}
    with pytest.raises(validation.BadRuleset, match="Speed"):
        validation.build(document)
