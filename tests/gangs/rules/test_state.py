import pytest

from gangs.rules.state import Advance
from tests.gangs.rules.states import fighter, gang, gear


@pytest.mark.parametrize(
    ("fields", "rating"),
    [
        ({}, 95),
        ({"recovery": "next-battle"}, 95),
        ({"status": "captured"}, 95),
        *(({"status": status}, 0) for status in ("dead", "retired", "sold")),
    ],
)
def test_rating_counts_those_still_in_the_gang_and_wealth_adds_the_rest(fields, rating):
    advances = (Advance("rolled", characteristic="S", value=30),)
    who = fighter(gang(), "ganger", gear("stub-gun", value=5), advances=advances, **fields)
    state = gang(fighters=(who,), credits=100, stash=(gear("lasgun", value=15),))
    assert (state.rating, state.wealth) == (rating, rating + 115)
