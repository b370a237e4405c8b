import pytest

from gangs.actions import advancing, buying, departures, equipment
from gangs.rules.problems import Impossible, Refused


def on(player, action, name, **more):
    return player.do(action, fighter_id=player.fighter(name).id, **more)


@pytest.mark.parametrize(
    ("action", "more", "stashed"),
    [
        (departures.retire, {}, ["stub-cannon", "mesh-armour"]),
        (departures.kill, {"gear_recovered": True}, ["stub-cannon"]),
        (departures.kill, {}, []),
    ],
)
def test_equipment_goes_where_the_rules_say_and_returns_with_its_owner(dogs, action, more, stashed):
    on(dogs, buying.buy, "Dreg", item="mesh-armour")
    before = dogs.sheet
    on(dogs, action, "Dreg", **more)
    assert ([gear.item.key for gear in dogs.state.stash], dogs.gang.rating) == (stashed, 450)
    on(dogs, departures.bring_back, "Dreg")
    assert dogs.sheet == before


def test_what_was_handed_on_stays_with_its_new_bearer(dogs):
    on(dogs, departures.retire, "Dreg")
    on(dogs, equipment.move, "Tusk", item_id=dogs.item("stub-cannon").id)
    on(dogs, departures.bring_back, "Dreg")
    assert (dogs.card("Dreg").cost, dogs.card("Tusk").cost) == (60, 80)


def test_a_champion_succeeds_and_the_old_leader_cannot_just_return(dogs, refused):
    with refused(dogs, Refused, "Brakk still leads"):
        on(dogs, departures.appoint_leader, "Hask")
    on(dogs, departures.kill, "Brakk")
    with refused(dogs, Refused, "Hask has the better claim"):
        on(dogs, departures.appoint_leader, "Dreg")
    on(dogs, departures.appoint_leader, "Hask")
    assert (dogs.card("Hask").rank, dogs.gang.rating) == ("leader", 340)
    with refused(dogs, Refused, "1 Leader, not 2"):
        on(dogs, departures.bring_back, "Brakk")


def test_a_senseless_departure_changes_nothing(dogs, violets, refused):
    dogs.arrange("Gorm", status="captured", captor_id=violets.id)
    dogs.arrange("Pup", critical=True)
    on(dogs, departures.kill, "Dreg")
    for action, name, error, cause in (
        (departures.kill, "Dreg", Impossible, "is dead"),
        (departures.retire, "Gorm", Impossible, "held by Violet Static"),
        (departures.retire, "Pup", Refused, "must see the Doc"),
        (departures.erase, "Tusk", Impossible, "still in the gang"),
        (departures.bring_back, "Tusk", Impossible, "already in the gang"),
    ):
        with refused(dogs, error, cause):
            on(dogs, action, name)


def test_five_advancements_make_a_juve_a_champion_of_the_same_profile_and_value(dogs, refused):
    dogs.arrange("Pup", xp=15)
    for _ in range(5):
        with refused(dogs, Refused, "takes 5 advancements"):
            on(dogs, advancing.promote, "Pup")
        on(dogs, advancing.buy_advancement, "Pup", improvement="will", choice="Wil")
    before = dogs.card("Pup")
    on(dogs, advancing.promote, "Pup")
    after = dogs.card("Pup")
    assert (after.rank, after.cost, after.stats) == ("champion", 50, before.stats)
