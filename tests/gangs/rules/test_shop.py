import pytest

from gangs.rules import shop
from tests.gangs.rules.states import RULES, codes, dice, gang, gear

OFF_LIST, RARE = ["equipment-not-allowed"], ["too-rare"]


@pytest.mark.parametrize(
    ("house", "item", "fields", "price", "refused"),
    [
        ("escher", "lasgun", {}, 5, []),
        ("goliath", "boltgun", {}, 55, []),
        ("goliath", "shotgun-inferno-shells", {}, 15, []),
        ("goliath", "lasgun", {}, 15, OFF_LIST),
        ("goliath", "mono-sight", {}, 35, OFF_LIST),
        ("goliath", "lasgun", {"founding": False}, 15, []),
        ("goliath", "plasma-gun", {"founding": False, "rarity": 8}, 100, RARE),
        ("goliath", "plasma-gun", {"founding": False, "rarity": 9}, 100, []),
        ("goliath", "heavy-rock-cutter", {"founding": False, "rarity": 8}, 135, []),
        ("escher", "heavy-rock-cutter", {"founding": False, "rarity": 8}, 135, RARE),
    ],
)
def test_the_house_list_comes_first_and_the_post_opens_later(house, item, fields, price, refused):
    of = gang(house=house, **fields)
    found = shop.offer(of, RULES.item[item])
    assert (found.price, codes(shop.refusals(of, found, None))) == (price, refused)


def test_the_post_never_charges_more_than_the_house():
    assert shop.offer(gang(house="escher"), RULES.item["lasgun"], at_post=True).price == 5
    assert shop.offer(gang(), RULES.item["axe"], at_post=True).price == 5


def test_the_closed_post_does_not_deny_that_the_house_sells_an_item():
    [problem] = shop.refusals(gang(), shop.offer(gang(), RULES.item["axe"], at_post=True), None)
    assert problem.message == "The Trading Post opens once the gang is founded."


def test_another_houses_own_weapon_is_never_for_sale():
    of, whip = gang(founding=False, rarity=12), RULES.item["shock-whip"]
    assert shop.offer(of, whip) is None
    [problem] = shop.supply_refusals(of, whip, None)
    assert (problem.code, problem.brief) == ("equipment-not-allowed", "Not for sale")


@pytest.mark.parametrize(
    ("value", "shows", "price"),
    [(100, 1, 90), (100, 6, 40), (10, 1, 5), (30, 6, 5), (3, 1, 3), (0, 1, 0), (-5, 1, 0)],
)
def test_a_sale_pays_the_value_less_d6_tens_within_limits(value, shows, price):
    assert shop.sale_price(gang(), gear("lasgun", value=value), dice(sale=shows)) == price
