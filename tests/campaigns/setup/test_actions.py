from datetime import date

import pytest
from django.http import Http404

from campaigns import access
from campaigns.models import Campaign
from campaigns.setup.actions import setup
from gangs.ledger import undo
from gangs.rules.problems import Impossible
from gangs.rules.state import Options
from tests.campaigns.cast import act, join, make_campaign, start_cycle, take_back
from tests.cast import Player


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


def test_it_lasts_six_cycles_unless_told(arbiter):
    assert make_campaign(arbiter).cycle_count == 6
    assert make_campaign(arbiter, cycle_count=3).cycle_count == 3


def test_a_change_of_settings_is_told_and_can_be_undone(campaign, arbiter):
    event = act(setup.change_settings, campaign, arbiter, cycle_count=8, public=True)
    assert event.details == ["Number of cycles: 8.", "Public campaign: yes."]
    take_back(event, campaign, arbiter)
    assert (campaign.cycle_count, campaign.public) == (6, False)


def test_a_new_budget_reaches_only_gangs_that_are_still_founding(campaign, arbiter, stranger, dogs):
    rats = Player(stranger, "Sump Rats")
    join(campaign, rats)
    act(setup.change_settings, campaign, arbiter, budget=1200)
    assert (rats.gang.credits, rats.gang.budget, dogs.gang.credits) == (1200, 1200, 470)


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"cycle_count": 1}, "This is cycle 2"),
        ({"starts": date(2030, 5, 2), "ends": date(2030, 5, 1)}, "cannot come before"),
        ({"public": False}, "nothing to save"),
    ],
)
def test_settings_that_make_no_sense_are_refused(campaign, arbiter, settings, reason):
    start_cycle(campaign, arbiter, 2)
    with pytest.raises(Impossible, match=reason):
        act(setup.change_settings, campaign, arbiter, **settings)


def test_a_revoked_link_lets_nobody_in_until_that_is_undone(arbiter, dogs):
    campaign = make_campaign(arbiter)
    event = act(setup.revoke, campaign, arbiter, invitation_id=campaign.invitations.get().id)
    with pytest.raises(Http404, match="not valid"):
        join(campaign, dogs)
    take_back(event, campaign, arbiter)
    take_back(act(setup.invite, campaign, arbiter), campaign, arbiter)
    join(campaign, dogs)
    assert dogs.roster.campaign.id == campaign.id


def test_a_player_can_be_a_co_arbiter(campaign, arbiter, owner):
    event = act(setup.add_arbiter, campaign, arbiter, username="Owner")
    seat = access.readable(owner, campaign.id)
    assert (seat.is_arbiter, seat.is_member) == (True, True)
    take_back(event, campaign, arbiter)
    assert not access.readable(owner, campaign.id).is_arbiter


def test_a_campaign_always_keeps_an_arbiter(campaign, arbiter, owner):
    first = campaign.arbiters.get().id
    with pytest.raises(Impossible, match="needs an arbiter"):
        act(setup.remove_arbiter, campaign, arbiter, arbiter_id=first)
    added = act(setup.add_arbiter, campaign, arbiter, username="owner")
    stepped_down = act(setup.remove_arbiter, campaign, arbiter, arbiter_id=first)
    with pytest.raises(undo.HasDependents):
        take_back(added, campaign, owner)
    take_back(stepped_down, campaign, owner)
    assert campaign.arbiters.count() == 2
