import pytest
from django.urls import reverse

from gangs.actions import buying, effects
from gangs.ledger import audit
from gangs.ledger.write import edit
from tests.cast import Player, call, post

FIGHTER = {"name": "Scum", "type_name": "Hired gun", "rank": "other", "cost": 40}
WEAPON = {"name": "Pipe gun", "cost": 20, "slots": 1}


@pytest.fixture(autouse=True)
def signed_in(client, owner):
    client.force_login(owner)


def address(player, kind):
    return reverse("gang-custom", args=[player.id, kind])


@pytest.mark.parametrize("ruleset", ["gang-war", "underhive"])
@pytest.mark.parametrize(
    ("kind", "form"),
    [("fighter", FIGHTER), ("weapon", WEAPON), ("wargear", {"name": "Charm", "cost": 5})],
)
def test_the_least_that_can_be_typed_is_enough(client, owner, ruleset, kind, form):
    player = Player(owner, ruleset=ruleset, budget=100)
    assert client.get(address(player, kind)).status_code == 200
    assert form["name"] in client.get(post(client, address(player, kind), **form).url).text
    assert (player.gang.credits, player.gang.wealth) == (100 - form["cost"], 100)
    assert audit.differences(player.gang) == []


def test_characteristics_are_typed_as_on_a_card(client, dogs):
    line = {"line_M": "5”", "line_WS": " 3+ ", "line_BS": "-", "line_S": "4"}
    post(client, address(dogs, "fighter"), **FIGHTER, **line, value=0)
    assert [stat.value for stat in dogs.card("Scum").stats[:5]] == ['5"', "3+", "-", "4", "-"]
    assert (dogs.gang.credits, dogs.gang.rating) == (430, 530)


def test_a_weapon_has_its_profile_and_traits(client, dogs):
    line = {"line_short": '6"', "line_ap": "-1", "traits": "Pistol; Rapid Fire (1), Odd (1, 2)"}
    post(client, address(dogs, "weapon"), **WEAPON, **line, fighter_id=dogs.fighter("Tusk").id)
    [shown] = dogs.card("Tusk").weapons[0].lines
    assert shown.values == ('6"', "-", "-", "-", "-", "-1", "-", "-")
    assert [trait.name for trait in shown.traits] == ["Pistol", "Rapid Fire (1)", "Odd (1, 2)"]


def test_wargear_improves_each_characteristic_its_own_way(client, dogs):
    form = {"name": "Rig", "cost": 0, "save": 4, "line_BS": 1, "line_S": 1, "line_M": -1}
    post(client, address(dogs, "wargear"), **form, fighter_id=dogs.fighter("Pup").id)
    assert [dogs.stat("Pup", key) for key in ("BS", "S", "M")] == ["4+", "4", '4"']
    assert dogs.card("Pup").save == "4+"


@pytest.mark.parametrize(
    ("kind", "form", "cause"),
    [
        ("fighter", FIGHTER | {"line_M": "fast"}, "M: Write a number"),
        ("fighter", FIGHTER | {"cost": -1}, "Credits to pay"),
        ("fighter", FIGHTER | {"rank": "leader"}, "1 Leader, not 2"),
        ("weapon", WEAPON | {"name": " "}, "Name: This field is required"),
        ("weapon", WEAPON | {"traits": "a," * 13}, "at most 12 traits"),
        ("weapon", WEAPON | {"cost": 471}, "the gang has 470"),
        ("weapon", WEAPON | {"fighter_id": "nobody"}, "no longer in"),
        ("wargear", {"name": "Rig", "cost": 0, "save": 1}, "Armour save"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(client, dogs, kind, form, cause):
    before, reply = dogs.state, post(client, address(dogs, kind), **form)
    assert (reply.status_code, dogs.state) == (422, before)
    assert cause in reply.text


def test_only_an_editor_reaches_the_forms(client, dogs, violets):
    assert client.get(address(dogs, "vehicle")).status_code == 404
    assert post(client, address(violets, "weapon"), **WEAPON).status_code == 404


def test_listed_weapons_are_no_copies_of_one_that_lost_a_profile(client, dogs):
    for _ in range(2):
        dogs.do(buying.buy, item="shotgun")
    worn = dogs.state.stash[0]
    with edit(call(dogs.user), "edit", dogs.id) as (w, roster):
        effects.strike_profile(w, roster, worn.id, worn.item.profiles[0].name)
        w.record("Spent.")
    page = client.get(reverse("gang-correct", args=[dogs.id, worn.id]))
    assert "every_copy" not in page.context["form"].fields
