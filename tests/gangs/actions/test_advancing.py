import pytest

from armoury.dice import BadRoll
from gangs.actions.advancing import (
    buy_advancement,
    choose_for_ganger,
    choose_starting_skill,
    roll_for_ganger,
)
from gangs.rules.problems import Impossible, Refused


def do(player, action, name, **arguments):
    return player.do(action, fighter_id=player.fighter(name).id, **arguments)


def skills(player, name):
    return [skill.name for skill in player.card(name).skills]


def test_a_starting_skill_adds_no_value_and_can_change_until_a_battle(dogs, refused):
    do(dogs, choose_starting_skill, "Hask", skill="Building Biceps")
    assert (skills(dogs, "Hask"), dogs.gang.rating) == (["Bulging Biceps"], 530)
    dogs.arrange("Hask", battles=1)
    with refused(dogs, Refused, "has fought a battle"):
        do(dogs, choose_starting_skill, "Hask", skill="hurl")


@pytest.mark.parametrize(
    ("name", "skill", "error", "cause"),
    [
        ("Hask", "knitting", Impossible, "no skill called “knitting”"),
        ("Hask", "bull-charge", Impossible, "already has"),
        ("Hask", "sprint", Refused, "Primary"),
        ("Dreg", "hurl", Refused, "no starting skill"),
    ],
)
def test_a_bad_starting_skill_changes_nothing(dogs, refused, name, skill, error, cause):
    with refused(dogs, error, cause):
        do(dogs, choose_starting_skill, name, skill=skill)


def test_xp_buys_advancements_at_a_rising_cost(dogs):
    dogs.arrange("Hask", xp=17)
    for _ in range(2):
        event = do(dogs, buy_advancement, "Hask", improvement="movement", choice="M")
    assert event.text == "Hask spent 9 XP on +1 Movement, worth 10 credits."
    assert (dogs.fighter("Hask").xp, dogs.stat("Hask", "M")) == (1, '6"')
    assert (dogs.gang.rating, dogs.gang.credits) == (550, 470)


@pytest.mark.parametrize(
    ("name", "row", "choice", "rolls", "error", "cause"),
    [
        ("Hask", "flight", "M", {}, Impossible, "no advancement called"),
        ("Hask", "movement", "WS", {}, Impossible, "It offers Movement"),
        ("Hask", "random-primary", "agility", {}, Impossible, "Brawn or Ferocity"),
        ("Hask", "random-primary", "brawn", {"skill": 1}, BadRoll, "rolled again"),
        ("Hask", "random-primary", "brawn", {"skill": 7}, BadRoll, "cannot show 7"),
        ("Hask", "wounds-attacks", "W", {}, Refused, "costs 14 XP, and Hask has 13"),
        ("Hask", "promotion", "brawn", {}, Refused, "Only a Specialist"),
        ("Dreg", "will", "Int", {}, Refused, "does not buy"),
    ],
)
def test_a_bad_advancement_changes_nothing(dogs, refused, name, row, choice, rolls, error, cause):
    dogs.arrange(name, xp=13)
    with refused(dogs, error, cause):
        do(dogs, buy_advancement, name, improvement=row, choice=choice, rolls=rolls)


def test_a_cap_holds_unless_it_is_overridden(dogs, refused):
    dogs.arrange("Hask", xp=18)
    asked = {"improvement": "skill-at-arms", "choice": "WS"}
    do(dogs, buy_advancement, "Hask", **asked)
    with refused(dogs, Refused, r"beyond 2\+"):
        do(dogs, buy_advancement, "Hask", **asked)
    do(dogs, buy_advancement, "Hask", override="A legend", **asked)
    assert [problem.code for problem in dogs.sheet.problems] == ["characteristic-cap"]


def test_a_ganger_rolls_once_and_then_chooses(dogs, refused):
    dogs.arrange("Tusk", xp=8)
    do(dogs, roll_for_ganger, "Tusk", rolls={"ganger": 5})
    assert (dogs.fighter("Tusk").xp, dogs.gang.rating) == (0, 530)
    with refused(dogs, Impossible, "has rolled 5"):
        do(dogs, roll_for_ganger, "Tusk", override="Again")
    with refused(dogs, Impossible, r"\+1 Strength or \+1 Toughness"):
        do(dogs, choose_for_ganger, "Tusk", choice="W")
    do(dogs, choose_for_ganger, "Tusk", choice="T")
    assert (dogs.stat("Tusk", "T"), dogs.gang.rating) == ("5", 560)
    with refused(dogs, Impossible, "no roll waiting"):
        do(dogs, choose_for_ganger, "Tusk", choice="T")


def test_a_roll_with_one_choice_left_is_applied_at_once(dogs):
    dogs.arrange("Tusk", xp=6, profile=dogs.fighter("Tusk").profile | {"WS": 2})
    do(dogs, roll_for_ganger, "Tusk", rolls={"ganger": 3})
    assert (dogs.stat("Tusk", "BS"), dogs.card("Tusk").badge, dogs.gang.rating) == ("3+", "", 535)


@pytest.mark.parametrize(
    ("name", "xp", "shows", "error", "cause"),
    [
        ("Tusk", 5, 7, Refused, "rolls at 6 XP"),
        ("Tusk", 6, 13, BadRoll, "2D6 cannot show 13"),
        ("Pup", 6, 7, Impossible, "does not roll"),
    ],
)
def test_a_bad_ganger_roll_changes_nothing(dogs, refused, name, xp, shows, error, cause):
    dogs.arrange(name, xp=xp)
    with refused(dogs, error, cause):
        do(dogs, roll_for_ganger, name, rolls={"ganger": shows})


def test_a_ganger_rises_to_specialist_and_then_to_champion(dogs):
    dogs.arrange("Tusk", xp=6)
    do(dogs, roll_for_ganger, "Tusk", rolls={"ganger": 12})
    assert (dogs.card("Tusk").type, dogs.card("Tusk").cost) == ("Specialist", 60)
    dogs.arrange("Tusk", xp=14)
    do(dogs, buy_advancement, "Tusk", improvement="promotion", choice="brawn", rolls={"skill": 5})
    card = dogs.card("Tusk")
    assert (card.type, card.cost, card.xp, skills(dogs, "Tusk")) == ("Champion", 100, 0, ["Hurl"])
    assert [problem.code for problem in dogs.sheet.problems] == ["too-few-gangers"]


def test_the_dead_do_not_advance(dogs, refused):
    dogs.arrange("Pup", xp=9, status="dead")
    with refused(dogs, Impossible, "Pup is dead"):
        do(dogs, buy_advancement, "Pup", improvement="will", choice="Int")
