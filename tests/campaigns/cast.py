"""A campaign for the shared cast, set up through the real actions."""

import pytest
from msgspec.structs import replace

from armoury.store import shipped, versions
from campaigns.battles.actions import battles
from campaigns.battles.rules.report import Combatant, Force, Report
from campaigns.cycles import actions as cycle_actions
from campaigns.membership.actions import membership
from campaigns.models import Campaign
from gangs.ledger import undo
from tests.cast import call
from tests.factories import CampaignFactory


def make_campaign(arbiter, *players, name="Dust Falls", ruleset="gang-war", **settings):
    gangs = [player.gang for player in players]
    return CampaignFactory(arbiter=arbiter, gangs=gangs, name=name, ruleset=ruleset, **settings)


def on_another_version(arbiter, **changes):
    campaign = make_campaign(arbiter)
    version = versions.store(replace(shipped.load("gang-war"), **changes))
    Campaign.objects.filter(id=campaign.id).update(version_id=version)
    return Campaign.objects.get(id=campaign.id)


def join(campaign, player, **arguments):
    return player.do(membership.join, invitation_id=campaign.invitations.get().id, **arguments)


def act(action, campaign, user, **arguments):
    event = action(call=call(user), campaign_id=campaign.id, **arguments)
    campaign.refresh_from_db()
    return event


def take_back(event, campaign, user):
    undo.undo(call=call(user), ref=event.ref)
    campaign.refresh_from_db()


def start_cycle(campaign, user, number):
    return cycle_actions.start_cycle(call=call(user), campaign_id=campaign.id, number=number)


def fight(campaign, winner, loser, *, captive=""):
    """With a captive, two of the losers fall unhurt and the capture roll is a 12."""
    fallen = [loser.fighter(name).id for name in captive.split()]
    rolls = {f"injury_{fighter_id}_1": 12 for fighter_id in fallen}
    won = Force(winner.id, (Combatant(winner.state.members[0].id),), True, True, reputation=2)
    crew = [Combatant(loser.state.members[0].id), *(Combatant(f, "out") for f in fallen)]
    battles.report_battle(
        call=call(winner.user, capture=12, **rolls),
        report=Report((won, Force(loser.id, tuple(crew)))),
        campaign_id=campaign.id,
    )


@pytest.fixture
def campaign(arbiter, dogs, violets):
    """Members-only, in its first cycle."""
    return make_campaign(arbiter, dogs, violets)
