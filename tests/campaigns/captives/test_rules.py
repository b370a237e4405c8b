from dataclasses import replace

from campaigns.captives import rules as captive_rules


def test_the_price_is_half_to_the_nearest_five_with_halves_up(dogs, violets):
    captor, home = dogs.state, violets.state
    prices = {0: 0, 4: 0, 5: 5, 50: 25, 54: 25, 55: 30, 64: 30, 65: 35, 190: 95, -20: 0}
    for value, price in prices.items():
        captive = replace(home.members[-1], value=value)
        assert captive_rules.sale(captor, home, captive).price == price
