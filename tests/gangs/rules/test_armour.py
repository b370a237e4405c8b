import pytest

from gangs.rules import armour
from tests.gangs.rules.states import RULES, fighter, gang


@pytest.mark.parametrize(
    ("house", "kind", "bought", "save", "notes"),
    [
        ("goliath", "juve", [], "-", ""),
        ("goliath", "ganger", [], "6+", "5+ from the front"),
        ("escher", "ganger", [], "6+", "5+ against blasts"),
        ("orlock", "ganger", [], "5+", ""),
        ("van-saar", "ganger", [], "6+", ""),
        ("van-saar", "ganger", ["mesh-armour"], "4+", ""),
        ("van-saar", "ganger", ["armoured-undersuit"], "6+", ""),
        ("goliath", "juve", ["armoured-undersuit"], "6+", ""),
        ("goliath", "juve", ["hazard-suit"], "6+", ""),
        ("goliath", "ganger", ["armoured-undersuit"], "5+", "4+ from the front"),
        ("goliath", "ganger", ["carapace-armour-light"], "4+", ""),
        ("goliath", "ganger", ["carapace-armour-heavy"], "4+", "3+ from the front"),
        ("goliath", "juve", ["displacer-field"], "-", "4+ field"),
        ("orlock", "ganger", ["refractor-field", "armoured-undersuit"], "4+", "5+ field"),
    ],
)
def test_the_save_on_the_card(house, kind, bought, save, notes):
    found = armour.save(RULES, fighter(gang(house=house), kind, *bought))
    assert (found.written, found.notes) == (save, notes)
