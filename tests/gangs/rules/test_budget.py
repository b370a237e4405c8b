import pytest

from gangs.rules import budget
from tests.gangs.rules.states import codes, gang


@pytest.mark.parametrize(
    ("credits", "price", "refused"),
    [(55, 55, []), (54, 55, ["over-budget"]), (0, 0, []), (-10, 0, [])],
)
def test_a_gang_buys_what_it_can_pay_for(credits, price, refused):
    assert codes(budget.refusals(gang(credits=credits), price, "Boltgun")) == refused


@pytest.mark.parametrize(
    ("fields", "messages"),
    [
        ({"credits": 0}, []),
        ({"credits": -60}, ["The gang is 60 credits over its budget of 1,000."]),
        ({"credits": -1, "founding": False}, ["The gang is 1 credit in debt."]),
    ],
)
def test_overspending_is_flagged(fields, messages):
    assert [problem.message for problem in budget.problems(gang(**fields))] == messages


@pytest.mark.parametrize(
    ("ruleset", "credits", "lost"),
    [("underhive", 45, 45), ("underhive", -45, 0), ("gang-war", 45, 0)],
)
def test_only_underhive_loses_unspent_credits(ruleset, credits, lost):
    assert budget.forfeit(gang(ruleset=ruleset, credits=credits)) == lost
