import pytest

from armoury.store import shipped
from armoury.store.differences import between
from armoury.store.extending import extend
from armoury.validation.ruleset import shaped
from tests.armoury.generated import document
from tests.armoury.validation.test_validation import house, injury, item, juve


def after(change):
    return between(shipped.load("gang-war"), shaped(extend(document("gang-war"), change)))


@pytest.mark.parametrize(
    ("change", "section", "text"),
    [
        ({"budget": 800}, "General", "Budget: 1,000 credits → 800 credits"),
        (house(prices={"lasgun": 10}), "Houses", "Escher, Prices › Lasgun: 5 credits → 10 credits"),
        (house(prices={"lasgun": {"remove": True}}), "Houses", "Escher, Prices › Lasgun: removed"),
        (juve(profile={"BS": 2}), "Houses", "Juve › Profile › Ballistic Skill: 5+ → 2+"),
        (juve(free=["axe", "nothing"]), "Houses", "Free equipment: none → Axe, nothing"),
        (injury("hobbled", high=55), "Campaign tables", "Injuries, Hobbled › Rolls: 54 → 54-55"),
        (item("axe", remove=True), "Equipment", "Axe: removed"),
    ],
)
def test_one_change_is_one_line_in_the_games_words(change, section, text):
    (found,) = after(change)
    assert found.section == section
    assert found.text.endswith(text)


def test_a_new_weapon_comes_with_its_profile():
    profile = {"name": "Pike", "values": {"strength": "S+1", "long": "E"}, "traits": ["Melee"]}
    (found,) = after(item("pike", name="Pike", kind="weapon", profiles=[profile]))
    assert (found.kind, found.path) == ("added", ("items", "pike"))
    assert "Pike (Long range E, Strength S+1; Melee)" in found.after


def test_a_changed_profile_is_placed_by_its_column():
    changed = document()
    lasgun = next(each for each in changed["items"] if each["key"] == "lasgun")
    lasgun["profiles"][0]["values"]["strength"] = "4"
    (found,) = between(shipped.load("underhive"), shaped(changed))
    assert found.text == "Lasgun, Strength: 3 → 4"


def test_another_name_alone_is_no_difference():
    assert after({"key": "mine", "name": "Mine", "extends": "gang-war"}) == []


def test_a_new_order_is_a_difference():
    turned = document()
    turned["categories"].reverse()
    (found,) = between(shipped.load("underhive"), shaped(turned))
    assert found.after.startswith("Heavy weapons, Special weapons")
