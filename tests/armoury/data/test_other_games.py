import pytest

from armoury.reference import book
from armoury.store import shipped
from armoury.store.extending import extend
from armoury.validation.ruleset import BadRuleset, build


@pytest.mark.parametrize(
    ("game", "size"), [("kill-team-2021", 26), ("kill-team-homebrew", 43), ("skirmishcorps", 40)]
)
def test_each_glossary_is_whole(game, size):
    assert len(shipped.load(game).traits) == size


def test_the_nine_undefined_tags_say_so():
    tags = shipped.load("skirmishcorps").traits
    assert ", ".join(tag.name for tag in tags if "never define" in tag.text) == (
        "Blinding, Blunt Force, Burning, Choking, Pair Balanced, Poisonous, Silenced, "
        "Throw Balanced, Toxic"
    )


def test_the_further_shooting_rules_are_in_the_quick_reference():
    chapters = book.chapters(book.topics(shipped.load("skirmishcorps")))
    assert len(chapters["More shooting rules"]) == 7


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"roster": {"choices": ["Sparkly"]}}, "no trait “Sparkly”"),
        ({"roster": {"only_beside": ["lance"]}}, "no category “lance”"),
        ({"roster": {"most_items": 0}}, "at least 1"),
        ({"roster": {"pairing": {"column": "mass"}}}, "no column “mass”"),
        ({"roster": {"pairing": {"not_with_traits": ["kite"]}}}, "no trait “kite”"),
        ({"variants": [{"line": "Dual {x} {x}", "text": ""}]}, "once each"),
    ],
)
def test_a_broken_trait_is_refused_by_name(change, cause):
    parent = shipped.read_folder(shipped.DATA / "kill-team-homebrew")
    with pytest.raises(BadRuleset, match=f"traits > dual-wield.*{cause}"):
        build(extend(parent, {"traits": [{"key": "dual-wield", **change}]}))
