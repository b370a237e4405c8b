import pytest

from gangs.actions import advancing, buying
from gangs.actions.hiring import dismiss, duplicate, hire, rename, reorder
from gangs.models import Advancement, Fighter, Item
from gangs.rules.problems import Impossible, Refused
from tests.cast import Player


def names(player):
    return [fighter.name for fighter in player.state.members]


def test_a_hire_is_paid_for_and_comes_with_free_armour(new):
    assert new.do(hire, fighter_type="Ganger", name="Dreg").text == (
        "Hired Dreg (Ganger) for 60 credits."
    )
    assert (new.gang.credits, new.gang.rating, new.card("Dreg").save) == (940, 60, "6+")


def test_unnamed_hires_get_different_house_names(new):
    for blank in ("", " "):
        new.do(hire, fighter_type="juve", name=blank)
    assert len(set(names(new)) & set(new.state.house.names)) == 2


def test_a_spawn_rolls_each_characteristic(owner):
    cult = Player(owner, house="chaos-cult")
    rolls = {"WS": 1, "S": 6, "T": 2, "W": 6, "I": 5, "A": 1}
    cult.do(hire, fighter_type="spawn", name="It", rolls=rolls)
    assert cult.fighter("It").profile == {"WS": 5, "S": 5, "T": 5, "W": 3, "I": 4, "A": 1}


@pytest.mark.parametrize(
    ("asked", "error", "cause"),
    [
        ({"fighter_type": "gangr"}, Impossible, "Did you mean Ganger"),
        ({"fighter_type": "ganger", "name": "x" * 61}, Impossible, "at most 60 characters"),
        ({"fighter_type": "leader"}, Refused, "1 Leader, not 2"),
        ({"fighter_type": "juve"}, Refused, "half of the gang"),
    ],
)
def test_a_bad_hire_changes_nothing(dogs, refused, asked, error, cause):
    with refused(dogs, error, cause):
        dogs.do(hire, **asked)


def test_a_hire_must_be_affordable(dogs, refused):
    dogs.arrange(credits=60)
    dogs.do(hire, fighter_type="ganger")
    with refused(dogs, Refused, "costs 60 credits, and the gang has 0"):
        dogs.do(hire, fighter_type="ganger")


def test_a_duplicate_has_the_same_gear_and_starting_skill_but_no_history(new):
    hask = new.hire("champion", "Hask", "shotgun", "inferno shells", skill="hurl")
    new.arrange("Hask", xp=9)
    new.do(advancing.buy_advancement, fighter_id=hask, improvement="will", choice="Int")
    new.do(duplicate, fighter_id=hask)
    model, twin = new.sheet.cards
    assert (twin.weapons, twin.wargear, twin.skills) == (model.weapons, model.wargear, model.skills)
    assert (twin.cost, twin.xp, twin.advancements, new.gang.credits) == (155, 0, (), 690)


def test_a_duplicate_pays_the_list_price_whatever_the_first_paid(new):
    dreg = new.hire("ganger", "Dreg")
    new.do(buying.buy, fighter_id=dreg, item="shotgun", price=0)
    assert new.do(duplicate, fighter_id=dreg).entries.get().credits == -90


@pytest.mark.parametrize(
    ("action", "breach", "cause"),
    [
        (buying.buy, {"item": "heavy-stubber"}, "may not carry Heavy stubber"),
        (buying.buy, {"item": "lasgun"}, "not on the Goliath list"),
        (advancing.choose_starting_skill, {"skill": "hurl"}, "may not start with Hurl"),
    ],
)
def test_an_override_is_not_inherited_by_a_duplicate(new, refused, action, breach, cause):
    dreg = new.hire("ganger", "Dreg")
    new.do(action, override="Just this once", fighter_id=dreg, **breach)
    with refused(new, Refused, cause):
        new.do(duplicate, fighter_id=dreg)


def test_renaming_keeps_what_was_typed_or_suggests_a_name(new, refused):
    dreg = new.hire("ganger", "Dreg")
    new.do(rename, fighter_id=dreg, name="<b>Зоя</b>")
    assert names(new) == ["<b>Зоя</b>"]
    new.do(rename, fighter_id=dreg, name=" ")
    assert names(new)[0] in new.state.house.names
    with refused(new, Impossible, "at most 60 characters"):
        new.do(rename, fighter_id=dreg, name="x" * 61)


def test_reordering_steps_over_the_dead(dogs):
    dogs.arrange("Hask", status="dead")
    dogs.do(reorder, fighter_id=dogs.fighter("Dreg").id, step=-1)
    assert names(dogs) == ["Dreg", "Brakk", "Tusk", "Gorm", "Pup"]


@pytest.mark.parametrize(
    ("name", "step", "cause"),
    [
        ("Brakk", -1, "already first"),
        ("Pup", 1, "already last"),
        ("Dreg", 0, "one place"),
        ("Dreg", 2, "one place"),
    ],
)
def test_a_fighter_moves_one_place_within_the_roster(dogs, refused, name, step, cause):
    with refused(dogs, Impossible, cause):
        dogs.do(reorder, fighter_id=dogs.fighter(name).id, step=step)


def test_dismissing_refunds_everything_and_leaves_no_trace(new):
    hask = new.hire("champion", "Hask", "shotgun", "inferno shells", skill="hurl")
    event = new.do(dismiss, fighter_id=hask)
    assert (new.gang.credits, new.gang.rating) == (1000, 0)
    assert not any(model.objects.exists() for model in (Fighter, Item, Advancement))
    assert sum(change["after"] is None for change in event.changes) == 5


def test_there_is_no_refund_after_founding(dogs, refused):
    with refused(dogs, Impossible, "only retire"):
        dogs.do(dismiss, fighter_id=dogs.fighter("Pup").id)


@pytest.mark.parametrize("action", [duplicate, rename, dismiss])
def test_another_gangs_fighter_is_out_of_reach(new, violets, refused, action):
    with refused(new, Impossible, "no longer"):
        new.do(action, fighter_id=violets.fighter("Wren").id)
