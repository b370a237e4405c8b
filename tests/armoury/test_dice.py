import random

import pytest

from armoury.dice import BadRoll, Dice, Roll, Throw, parse


@pytest.mark.parametrize(
    ("notation", "throw"),
    [
        ("D6", Throw(1, 6)),
        ("2d6", Throw(2, 6)),
        ("D66", Throw(1, 66)),
        ("D3x10", Throw(1, 3, 10)),
        ("2D6 × 10", Throw(2, 6, 10)),
    ],
)
def test_notation_is_read_as_players_write_it(notation, throw):
    assert parse(notation) == throw


@pytest.mark.parametrize("notation", ["", "6", "D0", "0D6", "2D66", "D6+1", "D6x0", "dice"])
def test_other_notation_is_refused(notation):
    with pytest.raises(ValueError, match="is not dice"):
        parse(notation)


def test_a_d66_has_36_faces():
    faces = parse("D66").faces
    assert (len(faces), faces[0], faces[5:7], faces[-1]) == (36, 11, (16, 21), 66)


@pytest.mark.parametrize("notation", ["D3", "D6", "2D6", "D66"])
def test_the_site_rolls_every_face_and_no_other(notation):
    throw, rng = parse(notation), random.Random(1)
    assert {throw.roll(rng) for _ in range(2000)} == set(throw.faces)


def test_a_typed_roll_is_what_the_dice_show_before_multiplying():
    dice = Dice(typed={"fee": " 7 "})
    assert dice.roll("fee", "2D6x10", "Fee") == 70
    assert dice.rolls["fee"] == Roll("fee", "Fee", "2D6", 7, by_site=False)


@pytest.mark.parametrize(
    ("notation", "typed"), [("D66", "17"), ("D66", "7"), ("2D6", "1"), ("D6", "-1"), ("D6", "six")]
)
def test_a_face_that_the_dice_lack_is_refused(notation, typed):
    with pytest.raises(BadRoll, match=f"Injury: a {notation} cannot show {typed}"):
        Dice(typed={"roll": typed}).roll("roll", notation, "Injury")


def test_a_blank_is_rolled_by_the_site_once():
    dice = Dice(typed={"roll": ""}, rng=random.Random(1))
    assert len({dice.roll("roll", "D66", "Injury") for _ in range(10)}) == 1
    assert dice.rolls["roll"].by_site


def test_a_kept_roll_cannot_be_typed_over():
    dice = Dice(typed={"roll": "11"}, kept={"roll": Roll("roll", "Injury", "D66", 66, True)})
    assert dice.roll("roll", "D66", "Injury") == 66


def test_a_roll_kept_for_other_dice_is_not_reused():
    dice = Dice(typed={"roll": "3"}, kept={"roll": Roll("roll", "Injury", "D66", 66, True)})
    assert dice.roll("roll", "D6", "Doc") == 3


def test_typing_is_refused_where_the_site_rolls():
    with pytest.raises(BadRoll, match="rolled by the site"):
        Dice(typed={"roll": "3"}, site_only=True).roll("roll", "D6", "Doc")


def test_asking_leaves_an_untyped_roll_open():
    dice = Dice(typed={"first": "3"}, waits=True)
    assert dice.ask("first", "D6", "First") == 3
    assert not dice.waiting
    assert dice.ask("second", "D6", "Second") is None
    assert dice.waiting


def test_the_site_rolls_again_until_a_face_is_allowed():
    assert Dice(rng=random.Random(1)).roll_among("skill", "D6", "Skill", {4: "Headbutt"}) == 4


def test_a_typed_face_that_is_not_allowed_lists_those_that_are():
    with pytest.raises(BadRoll, match=r"Still open: 4 \(Headbutt\)"):
        Dice(typed={"skill": "1"}).roll_among("skill", "D6", "Skill", {4: "Headbutt"})
