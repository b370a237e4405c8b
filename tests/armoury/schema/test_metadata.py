"""A field that is described once is bounded, labelled and asked for by that description."""

from typing import Annotated

from armoury.editor.controls import Sheet
from armoury.editor.outline import Ask
from armoury.schema.entries import Record
from armoury.schema.metadata import About
from armoury.schema.ruleset import Ruleset
from armoury.store import phrasing, shipped
from armoury.validation import limits


class Mount(Record, frozen=True, kw_only=True):
    upkeep: Annotated[
        int, About("Fed for", "Each cycle.", most=20, bounds=(1, 50), short="Feed", unit="credits")
    ] = 1
    riders: Annotated[tuple[str, ...], About(source="rank", entries=1, length=6)] = ()
    top_speed: int = 0


class Ranch(Ruleset, frozen=True, kw_only=True):
    mount: Mount


def ranch(**mount):
    return Ranch(key="ranch", name="Ranch", budget=0, characteristics=(), mount=Mount(**mount))


def test_the_fields_bounds_are_enforced_and_a_bare_field_has_the_usual_ones():
    assert list(limits.unplayable(ranch(upkeep=50, top_speed=999))) == []
    assert list(limits.unplayable(ranch(upkeep=51, top_speed=1000))) == [
        "mount: upkeep must be from 1 to 50.",
        "mount: top_speed must be from 0 to 999.",
    ]
    assert list(limits.unstorable(ranch(riders=("leader", "champion")))) == [
        "mount > riders: it may have 1 entries, not 2.",
        "mount: riders has 8 characters, and may have 6.",
    ]


def test_a_list_of_differences_uses_the_fields_words():
    said = phrasing.Phrases(shipped.load("gang-war"))
    mount = Mount(upkeep=5, riders=("juve",), top_speed=9)
    assert said.summary(mount) == "Feed: 5 credits · Riders: Juve · Top speed: 9"


def test_a_field_can_be_phrased_by_its_name_alone():
    said = phrasing.Phrases(shipped.load("gang-war"))
    assert (phrasing.label("free"), said.value("cost", 5)) == ("Free equipment", "5 credits")
    assert said.name("skills", "true-grit") == "True Grit"


def test_the_editor_asks_in_the_fields_words_unless_the_form_has_its_own():
    def box(ask):
        made = Sheet([ask], Mount, {"upkeep": 1}, lambda source: {}).fields["upkeep"]
        return made.label, made.help_text, made.max_value

    assert box(Ask("upkeep")) == ("Fed for", "Each cycle.", 20)
    assert box(Ask("upkeep", "Oats", most=9)) == ("Oats", "Each cycle.", 9)
