import pytest

from gangs.actions.buying import buy, give_back
from gangs.rules.problems import Impossible, Refused


def test_a_gun_takes_its_ammunition_and_sight_along_when_returned(new):
    new.hire("ganger", "Dreg")
    new.arrange(credits=100)
    for item in ("Shotgun", "Inferno shells", "Telescopic sight"):
        new.do(buy, fighter_id=new.fighter("Dreg").id, item=item)
    assert (new.gang.credits, new.gang.rating) == (30, 130)
    new.do(give_back, item_id=new.item("shotgun").id)
    assert (new.gang.credits, new.gang.rating, new.card("Dreg").weapons) == (100, 60, ())


def test_a_fitting_goes_on_the_chosen_weapon_and_comes_off_alone(new):
    new.hire("ganger", "Dreg", "shotgun", "stub-gun")
    event = new.do(buy, item="telescopic-sight", weapon_id=new.item("stub-gun").id)
    assert event.text == "Bought Telescopic sight for Dreg's Stub gun: 25 credits."
    assert [len(gun.fittings) for gun in new.card("Dreg").weapons] == [0, 1]
    new.do(give_back, item_id=new.item("telescopic-sight").id)
    assert (new.gang.credits, len(new.card("Dreg").weapons)) == (905, 2)


def test_the_stash_adds_to_wealth_and_not_to_the_rating(dogs):
    dogs.do(buy, item="lasgun")
    assert (dogs.gang.credits, dogs.gang.rating, dogs.gang.wealth) == (455, 530, 1000)


@pytest.mark.parametrize("price", [0, 12])
def test_a_price_set_by_hand_is_what_is_paid_and_refunded_but_not_the_value(new, price):
    new.do(buy, fighter_id=new.hire("ganger", "Dreg"), item="shotgun", price=price)
    assert (new.gang.credits, new.gang.rating) == (940 - price, 90)
    new.do(give_back, item_id=new.item("shotgun").id)
    assert new.gang.credits == 940


@pytest.mark.parametrize(("price", "paid"), [(None, 25), (10, 10)])
def test_another_houses_weapon_allowed_by_override_is_not_free(dogs, price, paid):
    tusk = dogs.fighter("Tusk").id
    dogs.do(buy, override="Looted", fighter_id=tusk, item="shock-whip", price=price)
    assert (dogs.gang.credits, dogs.gang.rating) == (470 - paid, 555)


@pytest.mark.parametrize(
    ("name", "asked", "error", "cause"),
    [
        ("Dreg", {"item": "shotgnu"}, Impossible, "Did you mean Shotgun"),
        ("Dreg", {"item": "shotgun", "price": -5}, Impossible, "cannot be negative"),
        ("Dreg", {"item": "suspensor"}, Impossible, "no weapon that Suspensor fits"),
        ("Dreg", {"item": "mono-sight", "weapon_id": "gone"}, Impossible, "no longer has"),
        ("Dreg", {"item": "heavy-stubber"}, Refused, "may not carry"),
        ("Dreg", {"item": "plasma-gun"}, Refused, r"Rare \(9\)"),
        ("Dreg", {"item": "shock-whip"}, Refused, "not on the Goliath list"),
        ("Dreg", {"item": "axe", "price": 471}, Refused, "the gang has 470"),
        ("Pup", {"item": "chainsword"}, Refused, "over 20 credits"),
    ],
)
def test_a_bad_purchase_changes_nothing(dogs, refused, name, asked, error, cause):
    with refused(dogs, error, cause):
        dogs.do(buy, fighter_id=dogs.fighter(name).id, **asked)


def test_a_fourth_weapon_is_refused(new, refused):
    dreg = new.hire("ganger", "Dreg", "axe", "axe", "axe")
    with refused(new, Refused, "0 of 3 free"):
        new.do(buy, fighter_id=dreg, item="axe")


def test_only_a_fitting_goes_on_a_weapon(dogs, refused):
    with refused(dogs, Impossible, "Axe cannot be fitted to Stub gun"):
        dogs.do(buy, item="axe", weapon_id=dogs.item("stub-gun").id)


@pytest.mark.parametrize(("status", "cause"), [("dead", "is dead"), ("captured", "is a captive")])
def test_nothing_reaches_the_dead_or_the_captured(dogs, refused, status, cause):
    dogs.arrange("Hask", status=status)
    with refused(dogs, Impossible, cause):
        dogs.do(buy, item="axe", fighter_id=dogs.fighter("Hask").id)
    with refused(dogs, Impossible, cause):
        dogs.do(buy, item="telescopic-sight", weapon_id=dogs.item("stub-gun").id)


def test_free_armour_cannot_be_returned(new, refused):
    new.hire("ganger", "Dreg")
    with refused(new, Impossible, "comes with the fighter"):
        new.do(give_back, item_id=new.item("furnace-plates").id)


def test_nothing_is_returned_after_founding(dogs, refused):
    with refused(dogs, Impossible, "sold, but not returned"):
        dogs.do(give_back, item_id=dogs.item("stub-gun").id)
