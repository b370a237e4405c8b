import pytest

from campaigns import access
from campaigns.models import Campaign
from gangs.rules.problems import Impossible
from gangs.rules.state import Options
from tests.campaigns.cast import make_campaign


def test_its_creator_arbitrates_from_the_first_cycle(arbiter):
    campaign = make_campaign(arbiter)
    assert access.readable(arbiter, campaign.id).is_arbiter
    assert [cycle.number for cycle in campaign.cycles.all()] == [1]


@pytest.mark.parametrize(("ruleset", "budget"), [("gang-war", 1000), ("underhive", 1500)])
def test_the_budget_is_the_rulesets_unless_given(arbiter, ruleset, budget):
    assert make_campaign(arbiter, ruleset=ruleset).budget == budget
    assert make_campaign(arbiter, ruleset=ruleset, budget=1250).budget == 1250


def test_the_options_reach_its_gangs(arbiter, dogs):
    make_campaign(arbiter, dogs, corrected_ganger_values=True, players_override=False)
    assert dogs.state.options == Options(corrected_ganger_values=True)
    assert not dogs.roster.may_override


def test_an_unknown_ruleset_is_named(arbiter):
    with pytest.raises(Impossible, match="no campaign ruleset called “gang-wars 9”"):
        make_campaign(arbiter, ruleset="gang-wars 9")
    assert not Campaign.objects.exists()
