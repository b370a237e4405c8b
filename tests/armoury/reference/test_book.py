import msgspec
import pytest

from armoury.reference import book
from armoury.store import shipped
from armoury.store.extending import extend
from armoury.validation.ruleset import BadRuleset, build

BARE = {"key": "duel", "name": "Duel", "budget": 1, "characteristics": []}


def topics(ruleset):
    return {topic.key: topic for topic in book.topics(ruleset)}


def rows(key, ruleset=None):
    return topics(ruleset or shipped.load("underhive"))[key].tables[0].rows


def altered(**changes):
    parent = msgspec.json.decode(msgspec.json.encode(shipped.load("underhive")))
    return build(extend(parent, changes))


def test_the_campaign_game_inherits_every_topic_and_no_key_is_shared():
    keys = [topic.key for topic in book.topics(shipped.load("gang-war"))]
    assert keys == list(topics(shipped.load("underhive")))


def test_the_wound_table_and_dice_are_as_printed():
    assert [needs for _, needs in rows("wounding")] == ["2+", "3+", "4+", "5+", "6+"]
    faces = {"Flesh Wound": "2", "Serious Injury": "3", "Out of Action": "1"}
    assert dict(rows("injuries")) == faces
    assert dict(rows("ammo")) == {"1": "2", "1 and the Ammo symbol": "1", "2": "2", "3": "1"}


def test_actions_are_listed_by_status():
    tables = topics(shipped.load("underhive"))["actions"].tables
    actions = {table.title: [name for name, _ in table.rows] for table in tables}
    assert actions["Engaged"] == ["Fight (Basic)", "Retreat (Basic)"]
    assert actions["Seriously Injured"] == ["Crawl (Double)"]


def test_written_modifiers_agree_with_those_that_the_odds_use():
    combat = shipped.load("underhive").combat
    written = dict(rows("hit-modifiers")) | dict(rows("combat-modifiers"))
    used = {cover.name: cover.hit for cover in combat.cover}
    used |= {c.name: c.effects[0].hit for c in combat.circumstances if c.name in written}
    assert len(used) >= 5
    assert {name: int(written[name]) for name in used} == used


@pytest.mark.parametrize(
    ("key", "row"),
    [
        ("advancements", ("Movement", "5", "+10")),
        ("gangers-table", ("3-4", "Weapon Skill or Ballistic Skill", "+5 (+20)")),
        ("gangers-table", ("12", "Becomes a Specialist", "-")),
        ("caps", ("WS, BS, I", "2+", "6+")),
        ("caps", ("W, A", "1 better than when hired", "-")),
        ("doc", ("2-5", "Lives, with the lasting injury at 50 + D6")),
        ("scenario-ambush", ("Won (defender)", "+2 Reputation")),
        (
            "scenario-looters",
            ("Led a rich raid (attacker, 2 or more taken)", "1 XP for the Leader"),
        ),
    ],
)
def test_campaign_tables_are_as_the_rules_give_them(key, row):
    assert row in rows(key)


def test_a_house_rule_shows_in_the_campaign_tables():
    ruleset = altered(
        campaign={"capture": {"needs": 11}, "improvements": [{"key": "movement", "xp": 2}]}
    )
    assert "On 11+" in topics(ruleset)["capture"].text
    assert ("Movement", "2", "+10") in rows("advancements", ruleset)


def test_a_table_that_the_ruleset_lacks_is_left_out():
    assert "territories" in topics(shipped.load("underhive"))
    assert "territories" not in topics(altered(turf={"territories": []}))
    assert book.campaign_tables(altered(campaign={"remove": True})) == []


def test_another_game_shows_only_its_own_topics():
    own = {"key": "turns", "name": "Turns", "chapter": "Play", "points": ["Alternate."]}
    empty = {"key": "wounds", "name": "Wounds", "chapter": "Play", "draws": "wound-table"}
    assert list(topics(build(BARE | {"reference": [own, empty]}))) == ["turns"]


def test_a_game_with_no_topics_still_lists_its_traits():
    ruleset = build(BARE | {"traits": [{"key": "reach", "name": "Reach", "text": "Hits at {x}."}]})
    assert rows("traits", ruleset) == (("Reach", "Hits at X."),)


def test_a_ragged_table_is_refused_by_name():
    table = {"headings": ["D6", "Result"], "rows": [["1", "Dud"], ["2"]]}
    with pytest.raises(BadRuleset, match=r"reference > traps > .*row 2 needs 2 cells, and has 1"):
        altered(reference=[{"key": "traps", "tables": [table]}])
