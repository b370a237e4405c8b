"""A campaign for the shared cast, set up through the real actions."""

import pytest

from campaigns.actions import cycles, membership, setup
from campaigns.models import Campaign
from tests.cast import call


def make_campaign(arbiter, *players, name="Dust Falls", ruleset="gang-war", **settings):
    event = setup.create_campaign(call=call(arbiter), name=name, ruleset=ruleset, **settings)
    campaign = Campaign.objects.get(id=event.campaign_id)
    for player in players:
        join(campaign, player)
    return campaign


def join(campaign, player, **arguments):
    return player.do(membership.join, invitation_id=campaign.invitations.get().id, **arguments)


def start_cycle(campaign, user, number):
    return cycles.start_cycle(call=call(user), campaign_id=campaign.id, number=number)


@pytest.fixture
def campaign(arbiter, dogs, violets):
    """Members-only, in its first cycle."""
    return make_campaign(arbiter, dogs, violets)
