import pytest
from django.core.exceptions import PermissionDenied

from gangs.actions import advancing, by_hand, custom, departures, equipment
from gangs.models import Advancement, Injury
from gangs.rules.problems import Impossible, Refused
from tests.campaigns.cast import make_campaign


def on_pup(dogs, action, **more):
    return dogs.do(action, fighter_id=dogs.fighter("Pup").id, **more)


def test_an_adjustment_gives_its_reason_and_keeps_to_the_floors(dogs, refused):
    event = dogs.do(by_hand.adjust_gang, reason="A wager", credits=-70, reputation=2)
    assert (dogs.gang.credits, dogs.gang.reputation, "A wager" in event.text) == (400, 3, True)
    for error, cause, amounts in (
        (Refused, "the gang has 400", {"credits": -401}),
        (Impossible, "Reputation cannot fall below 1", {"reputation": -3}),
        (Impossible, "Turf Size cannot fall below 1", {"credits": 5, "turf_size": -1}),
        (Impossible, "Give an amount", {}),
    ):
        with refused(dogs, error, cause):
            dogs.do(by_hand.adjust_gang, reason="Why not", **amounts)


def test_a_budget_below_what_is_spent_takes_an_override(new, refused):
    new.hire("ganger", "Dreg")
    new.do(by_hand.set_budget, budget=60)
    assert (new.gang.budget, new.gang.credits) == (60, 0)
    with refused(new, Refused, "1 credit over its budget of 59"):
        new.do(by_hand.set_budget, budget=59)


def test_xp_never_falls_below_nothing(dogs, refused):
    on_pup(dogs, by_hand.adjust_xp, amount=3)
    with refused(dogs, Impossible, "only 3 XP"):
        on_pup(dogs, by_hand.adjust_xp, amount=-4)


def test_removing_an_injury_taken_at_the_floor_gives_nothing_back(dogs):
    for _ in range(2):
        on_pup(dogs, by_hand.add_injury, result="Eye Injury")
    for row, skill in zip(Injury.objects.order_by("-position"), ("6+", "5+"), strict=True):
        dogs.do(by_hand.remove_injury, injury_id=row.id)
        assert dogs.stat("Pup", "BS") == skill


def test_removing_a_critical_injury_needs_no_doc(dogs, refused):
    on_pup(dogs, by_hand.add_injury, rolls={"injury": 61})
    with refused(dogs, Impossible, "cannot be captured"):
        on_pup(dogs, by_hand.set_captured, captured=True)
    dogs.do(by_hand.remove_injury, injury_id=Injury.objects.get().id)
    assert (dogs.card("Pup").status, dogs.card("Pup").injuries) == ("active", ())


def test_no_removal_takes_a_characteristic_past_its_cap(dogs, refused):
    dogs.arrange("Pup", xp=15)
    on_pup(dogs, by_hand.add_injury, result="hobbled")
    for _ in range(3):
        on_pup(dogs, advancing.buy_advancement, improvement="movement", choice="M")
    with refused(dogs, Refused, 'cap is 7"'):
        dogs.do(by_hand.remove_injury, injury_id=Injury.objects.get().id)
    dogs.do(by_hand.remove_advancement, advancement_id=Advancement.objects.filter(xp=5)[0].id)
    assert (dogs.stat("Pup", "M"), dogs.card("Pup").xp, dogs.card("Pup").cost) == ('6"', 5, 45)


def test_removing_a_promotion_gives_back_the_old_rank(dogs):
    on_pup(dogs, advancing.promote, override="Early")
    dogs.do(by_hand.remove_advancement, advancement_id=Advancement.objects.get(rank="champion").id)
    assert dogs.card("Pup").rank == "juve"


@pytest.mark.parametrize(
    ("action", "flag", "status"),
    [
        (by_hand.set_recovery, "recovering", "recovery"),
        (by_hand.set_captured, "captured", "captured"),
    ],
)
def test_the_absent_still_count_towards_the_rating(dogs, refused, action, flag, status):
    on_pup(dogs, action, **{flag: True})
    assert (dogs.card("Pup").status, dogs.gang.rating) == (status, 530)
    with refused(dogs, Impossible, "already"):
        on_pup(dogs, action, **{flag: True})
    on_pup(dogs, action, **{flag: False})
    assert dogs.card("Pup").status == "active"


def test_a_campaign_may_keep_all_of_it_for_its_arbiters(dogs, arbiter, refused):
    make_campaign(arbiter, dogs, players_override=False)
    pup, gun = {"fighter_id": dogs.fighter("Pup").id}, {"item_id": dogs.item("stub-gun").id}
    for action, arguments in (
        (by_hand.adjust_gang, {"reason": "Mine", "credits": 5}),
        (by_hand.set_budget, {"budget": 5000}),
        (by_hand.adjust_xp, pup | {"amount": 5}),
        (by_hand.add_injury, pup),
        (by_hand.remove_injury, {"injury_id": ""}),
        (by_hand.set_recovery, pup | {"recovering": False}),
        (by_hand.set_captured, pup | {"captured": False}),
        (by_hand.remove_advancement, {"advancement_id": ""}),
        (departures.bring_back, pup),
        (custom.grant_skill, pup | {"name": "Dodge"}),
        (equipment.sell, gun | {"price": 500}),
        (equipment.reprice, gun | {"paid": 0, "value": 0}),
    ):
        with refused(dogs, PermissionDenied, "only an arbiter"):
            dogs.do(action, **arguments)
