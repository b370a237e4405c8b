import pytest

from armoury.store.extending import extend
from armoury.validation.ruleset import BadRuleset, build, shaped
from tests.armoury.generated import document
from tests.armoury.validation.test_validation import house, item, juve, refusal


def campaign(**fields):
    return {"campaign": fields}


def improvement(**fields):
    return campaign(improvements=[{"key": "odd", "name": "Odd", "xp": 1, "value": 5, **fields}])


def rolled(*profiles):
    rows = zip(((1, 3), (4, 6)), profiles, strict=True)
    return juve(rolled_profile=[{"low": a, "high": b, "profile": p} for (a, b), p in rows])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (item("axe", name="A\x00xe"), "items > axe: name holds a character that cannot be shown"),
        (item("axe", name="A\nxe"), "items > axe: name holds a character"),
        (item("axe", text="\ud800"), "items > axe: text holds a character"),
        (house(name="x" * 61), "houses > escher: name has 61 characters, and may have 60."),
        (house(nicknames=["x" * 30]), "houses > escher: nicknames has 30 characters"),
        (item("a/b", name="A", kind="wargear"), "items > a/b: “a/b” is not a key"),
        (item("items", name="Items", kind="wargear"), "items > items: the key “items” is reserved"),
        (house(prices={"a\x00": 5}), "houses > escher > prices: “a\\x00” is not a key"),
        (juve(cost=2**63), "houses > escher > fighter_types > juve: cost is beyond the limit"),
        (juve(free=["axe"] * 21), "houses > escher > fighter_types > juve > free: it may have 20"),
        (item("axe", text="{x}" * 11), "items > axe: text may fill in a parameter at most 10"),
        (
            {"traits": [{"key": f"t{n}", "name": "T", "text": "x" * 4000} for n in range(250)]},
            "ruleset: it is larger than the limit of 1 MB.",
        ),
    ],
)
def test_even_a_draft_holds_only_what_can_be_stored_and_shown(change, message):
    with pytest.raises(BadRuleset) as caught:
        shaped(extend(document("gang-war"), change))
    assert str(caught.value).startswith(message)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"extends": "gang-war"}, "“gang-war” extends itself, so its parents form a loop."),
        (juve(free=[""]), "juve: free cannot be blank."),
        (juve(slots=1000), "juve: slots must be from 0 to 999."),
        (campaign(succession_characteristic=""), "succession_characteristic cannot be blank."),
        (campaign(trade={"reputation_per_bonus": 0}), "must be from 1 to 999."),
        (campaign(guilders={"rounded_to": 0}), "rounded_to must be from 1 to 100,000."),
        (
            campaign(injury_dice="D66x10"),
            "injuries: a table's dice cannot be multiplied. Write D66.",
        ),
        (campaign(doc={"injury_dice": "D6x2"}), "cannot be multiplied. Write D6."),
        (improvement(), "odd: it must give a characteristic, a skill or a promotion."),
        (improvement(characteristics=["M"], sets="any"), "but not both."),
        (improvement(characteristics=["M"], chosen=True), "needs the sets that it comes from."),
        (rolled({"M": 4}, {"S": 3}), "each row needs the same characteristics."),
        ({"skill_sets": [{"key": "brawn", "skills": ["hurl"] * 66}]}, "has at most 20 skills."),
    ],
)
def test_what_the_rules_could_not_play_is_refused(change, message):
    assert refusal(extend(document("gang-war"), change)).endswith(message)


def test_a_rank_cannot_go_while_another_grows_into_it():
    broken = extend(document(), {"ranks": [{"key": "champion", "remove": True}]})
    assert refusal(broken) == "ranks > juve: there is no rank “champion”."


def test_a_modifier_may_be_negative():
    ruleset = build(extend(document(), item("lasgun", changes={"I": -1})))
    assert ruleset.item["lasgun"].changes == {"I": -1}
