import msgspec
import pytest

from armoury.store import shipped
from armoury.store.extending import extend
from armoury.validation.ruleset import BadRuleset, build


def document():
    return msgspec.json.decode(msgspec.json.encode(shipped.load("gang-war")))


def refusal(broken):
    with pytest.raises(BadRuleset) as caught:
        build(broken)
    return str(caught.value)


def item(key, **fields):
    return {"items": [{"key": key, **fields}]}


def house(**fields):
    return {"houses": [{"key": "escher", **fields}]}


def juve(**fields):
    return house(fighter_types=[{"key": "juve", **fields}])


def injury(key, **fields):
    return {"campaign": {"injuries": [{"key": key, **fields}]}}


def test_a_stored_ruleset_builds_into_the_same_ruleset():
    assert build(document()) == shipped.load("gang-war")


def test_a_ruleset_needs_very_little():
    assert build({"key": "k", "name": "K", "budget": 0, "characteristics": []}).campaign is None


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (item("lasgun", slots="one"), "items > lasgun > slots: Expected `int`, got `str`"),
        (item("lasgun", slot=1), "items > lasgun: Object contains unknown field `slot`"),
        (item("pike", name="Pike"), "items > pike: Object missing required field `kind`"),
        (item("axe", profiles=[{}]), "items > axe > profiles > row 1: Object missing"),
        (juve(cost=1.5), "houses > escher > fighter_types > juve > cost: Expected `int`"),
        (house(prices={"axe": "5"}), "houses > escher > prices > axe: Expected `int`"),
        ({"trading_post": {"axe": {"price": "5"}}}, "trading_post > axe > price: Expected `int`"),
        ({"budgit": 5}, "ruleset: Object contains unknown field `budgit`"),
        ({"schema": 99}, "schema: this Turfbook reads schema 1, not 99"),
        (house(colour="red"), "houses > escher: “red” is not a colour"),
        (house(prices={"axe": -5}), "houses > escher > prices > axe: price cannot be negative"),
    ],
)
def test_a_wrong_value_is_traced_to_its_entry(change, message):
    assert refusal(extend(document(), change)).startswith(message)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (injury("hobbled", remove=True), "campaign > injuries: no row covers a roll of 54"),
        (injury("hobbled", high=55), "campaign > injuries: rows 54-55 and 55 overlap at 55"),
        (injury("out-cold", high=27), "campaign > injuries: D66 cannot roll 12-27"),
        (injury("lesson-learned", xp="3"), "campaign > injuries > lesson-learned: “3” is not dice"),
        ({"campaign": {"doc": {"fee": "lots"}}}, "campaign > doc > fee: “lots” is not dice"),
        ({"campaign": {"doc": {"dice": "D8"}}}, "campaign > doc: no row covers a roll of 7"),
        ({"campaign": {"doc": {"injury_offset": 55}}}, "campaign > doc > injury_offset: there"),
        ({"campaign": {"ganger_table": {"when_capped": 13}}}, "campaign > ganger_table > when"),
        ({"skills": [{"key": "fixer", "perks": {"reward": "D"}}]}, "skills > fixer: “D” is not"),
        (
            juve(rolled_profile=[{"low": 1, "high": 5, "profile": {}}]),
            "houses > escher > fighter_types > juve > rolled_profile: no row covers a roll of 6",
        ),
    ],
)
def test_dice_and_their_tables_must_agree(change, message):
    assert refusal(extend(document(), change)).startswith(message)


@pytest.mark.parametrize(
    ("change", "entry", "missing"),
    [
        (item("axe", category="siege"), "axe", "category “siege”"),
        (item("axe", changes={"Luck": 1}), "axe", "characteristic “Luck”"),
        (item("axe", profiles=[{"name": "A", "values": {"x": "1"}}]), "axe", "column “x”"),
        (item("suspensor", fitting={"weapons": ["pike"]}), "suspensor", "item “pike”"),
        (item("suspensor", fitting={"profiles": ["Pike"]}), "suspensor", "weapon profile “Pike”"),
        (item("extra-arm", fighter_types=["ogre"]), "extra-arm", "fighter type “ogre”"),
        ({"traits": [{"key": "drag", "remove": True}]}, "harpoon-launcher", "trait “Drag”"),
        (house(prices={"pike": 5}), "escher", "item “pike”"),
        (house(starting_skills=["dive"]), "escher", "skill “dive”"),
        (juve(free=["cloak"]), "juve", "item “cloak”"),
        (juve(access={"primary": ["driving"]}), "juve", "skill set “driving”"),
        ({"skills": [{"key": "hurl", "remove": True}]}, "brawn", "skill “hurl”"),
        ({"trading_post": {"pike": {"price": 5}}}, "trading_post", "item “pike”"),
        ({"trading_post": {"axe": {"rarity_for": {"x": 8}}}}, "axe", "House “x”"),
        (injury("hobbled", lowers=["Luck"]), "hobbled", "characteristic “Luck”"),
    ],
)
def test_a_missing_reference_names_both_ends(change, entry, missing):
    assert refusal(extend(document(), change)).endswith(f"{entry}: there is no {missing}.")


def test_a_key_is_used_once_in_a_section():
    broken = document()
    broken["traits"].append({"key": "gas", "name": "Vapour"})
    assert refusal(broken) == "traits: the key “gas” is used twice."


def test_a_key_is_used_once_among_a_houses_fighter_types():
    broken = document()
    broken["houses"][0]["fighter_types"] *= 2
    assert refusal(broken) == "houses > goliath > fighter_types: the key “leader” is used twice."
