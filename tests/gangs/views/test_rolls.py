"""The boxes for typed rolls, under house rules that the shipped tables never call for."""

import pytest
from django.urls import reverse
from msgspec.structs import replace

from armoury.store import shipped
from gangs.actions.change_ruleset import move_gang
from tests.cast import post
from tests.house_rules import altered, publish

RULES = shipped.load("gang-war")


@pytest.fixture(autouse=True)
def signed_in(client, owner):
    client.force_login(owner)


def test_a_blank_box_does_not_hide_a_roll_typed_in_its_namesake(client, dogs):
    injuries = altered(RULES.campaign.injuries, "hobbled", xp="D3")
    rules = publish(dogs.user, campaign=replace(RULES.campaign, injuries=injuries))
    dogs.do(move_gang, to=rules.key)
    pup = dogs.fighter("Pup").id
    page = client.get(reverse("fighter", args=[dogs.id, pup])).text
    assert page.count('name="roll-injury-xp"') == 2
    typed = {"roll-injury": "11", "roll-injury-xp": ["3", ""]}
    post(client, reverse("gang-injure", args=[dogs.id]), fighter_id=pup, **typed)
    rolls = dogs.gang.entries.latest("event_id").event.rolls
    assert [(roll["shows"], roll["by_site"]) for roll in rolls] == [(11, False), (3, False)]


def test_a_random_skill_asks_for_the_die_that_its_set_is_rolled_on(client, dogs):
    dogs.arrange("Brakk", xp=50)
    asked = {"panel": "advance", "fighter": dogs.fighter("Brakk").id}
    assert "Your roll <b>D6</b>" in client.get(dogs.gang.get_absolute_url(), asked).text
    sets = altered(RULES.skill_sets, "brawn", skills=RULES.skill_set["brawn"].skills[:4])
    dogs.do(move_gang, to=publish(dogs.user, skill_sets=sets).key)
    assert "Your roll for Brawn <b>D4</b>" in client.get(dogs.gang.get_absolute_url(), asked).text
