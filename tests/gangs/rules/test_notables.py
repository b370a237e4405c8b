from dataclasses import replace

from gangs.rules.notables import notables
from tests.gangs.rules.states import fighter, gang, lowered


def test_only_the_captive_and_the_best_at_something_are_notable():
    empty = gang()
    cast = {
        "dead leader": fighter(empty, "leader", status="dead"),
        "champion": fighter(empty, "champion", kills=1),
        "killer": fighter(empty, "ganger", kills=2),
        "dead killer": fighter(empty, "ganger", kills=2, status="dead"),
        "scarred": fighter(empty, "juve", scars=lowered("M")),
        "captive": fighter(empty, "juve", status="captured"),
        "nobody": fighter(empty, "ganger"),
    }
    named = tuple(replace(each, name=name) for name, each in cast.items())
    found = [each["name"] for each in notables(gang(fighters=named))]
    assert found == ["champion", "killer", "dead killer", "scarred", "captive"]
    assert notables(empty) == []
