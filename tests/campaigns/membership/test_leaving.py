import pytest
from django.core.exceptions import PermissionDenied
from django.http import Http404

from campaigns import access
from campaigns.battles.actions import battles, drafts
from campaigns.battles.rules.report import Force, Report
from campaigns.membership.actions import membership
from campaigns.models import Battle, Draft, Fixture, Side, Territory
from campaigns.territories import transfers
from gangs.actions import copy_archive_delete
from gangs.ledger import undo
from gangs.ledger.write import write
from gangs.models import Fighter
from gangs.rules.problems import Impossible
from tests.campaigns.battles import begin, side
from tests.campaigns.cast import act, fight, join, start_cycle, take_back
from tests.cast import call, goliaths


def leave(campaign, player, by=None):
    return act(membership.leave, campaign, by or player.user, gang_id=player.id)


def test_a_gang_that_leaves_is_private_again_and_its_battles_stay(campaign, dogs, violets):
    fight(campaign, dogs, violets)
    leave(campaign, dogs)
    assert dogs.roster.campaign is None
    assert Side.objects.filter(battle__campaign=campaign).count() == 2
    with pytest.raises(Http404):
        access.readable(dogs.user, campaign.id)


@pytest.mark.parametrize("leaver", ["dogs", "violets"])
def test_a_captive_goes_home_whichever_gang_leaves(campaign, dogs, violets, leaver, request):
    fight(campaign, dogs, violets, captive="Quill Wren")
    assert Fighter.objects.filter(status="captured").count() == 1
    leave(campaign, request.getfixturevalue(leaver))
    assert not Fighter.objects.filter(status="captured").exists()


def test_removal_settles_turf_and_fixtures_and_can_be_undone(campaign, arbiter, dogs, violets):
    with write(call(arbiter), "turf", [dogs.id], campaign_id=campaign.id) as w:
        transfers.claim(w, campaign.id, dogs.id, campaign.ruleset.turf.territory("workshop"))
        w.add(Fixture(campaign=campaign, proposer=dogs.gang, recipient=violets.gang, cycle=1))
        w.record("Arranged for a test.")
    event = leave(campaign, dogs, by=arbiter)
    assert (Territory.objects.get().holder, Fixture.objects.get().status) == (None, "withdrawn")
    assert [entry.gang_id for entry in event.entries.all()] == [dogs.id]
    take_back(event, campaign, arbiter)
    assert (Territory.objects.get().holder_id, Fixture.objects.get().status) == (dogs.id, "open")
    assert dogs.roster.campaign.id == campaign.id


def test_an_unfinished_report_is_set_aside_while_a_gang_is_away(client, campaign, dogs, violets):
    def is_listed():
        pages = ("/", campaign.get_absolute_url(), f"{campaign.get_absolute_url()}battles/")
        return {draft.get_absolute_url() in client.get(page).text for page in pages}

    draft = begin(campaign, dogs.user, side(dogs, "Brakk"), side(violets, "Wren"))
    client.force_login(violets.user)
    leave(campaign, dogs)
    assert is_listed() == {False}
    join(campaign, dogs)
    assert is_listed() == {True}


def test_a_rival_cannot_remove_a_gang(campaign, dogs, rival):
    with pytest.raises(PermissionDenied, match="Only its owner or an arbiter"):
        leave(campaign, dogs, by=rival)


def test_a_player_can_undo_their_own_leaving(campaign, dogs):
    take_back(leave(campaign, dogs), campaign, dogs.user)
    assert dogs.roster.campaign.id == campaign.id


def test_a_gang_rejoins_with_its_record_and_no_second_income(campaign, arbiter, dogs):
    start_cycle(campaign, arbiter, 2)
    leave(campaign, dogs)
    assert join(campaign, dogs).text == "Slag Dogs rejoined Dust Falls."
    assert campaign.memberships.get(gang_id=dogs.id).standings.count() == 1
    assert dogs.gang.credits == 480


def test_a_removed_gang_stays_out_until_it_is_allowed_back(campaign, arbiter, dogs):
    removal = leave(campaign, dogs, by=arbiter)
    with pytest.raises(PermissionDenied):
        take_back(removal, campaign, dogs.user)
    take_back(act(membership.readmit, campaign, arbiter, gang_id=dogs.id), campaign, arbiter)
    with pytest.raises(Impossible, match="was removed"):
        join(campaign, dogs)
    act(membership.readmit, campaign, arbiter, gang_id=dogs.id)
    assert dogs.roster.campaign is None
    join(campaign, dogs)
    assert dogs.roster.campaign.id == campaign.id


def test_a_late_joiner_draws_income_from_the_next_cycle(campaign, arbiter, stranger):
    start_cycle(campaign, arbiter, 2)
    rats = goliaths(stranger, "Sump Rats")
    join(campaign, rats)
    start_cycle(campaign, arbiter, 3)
    assert rats.gang.credits == 480


def test_a_cycle_is_not_undone_behind_the_back_of_a_gang_that_left(campaign, arbiter, dogs):
    started = start_cycle(campaign, arbiter, 2)
    leave(campaign, dogs)
    with pytest.raises(undo.HasDependents):
        take_back(started, campaign, arbiter)


def test_deleting_a_gang_keeps_only_its_campaign_battles(campaign, dogs, violets):
    fight(campaign, dogs, violets)
    drafts.start_report(
        call=call(dogs.user), campaign_id=campaign.id, gang_ids=[dogs.id, violets.id]
    )
    leave(campaign, dogs)
    report = Report((side(dogs, "Brakk"), Force("", (), name="Strangers")))
    battles.report_battle(call=call(dogs.user), report=report)
    dogs.do(copy_archive_delete.delete_gang, name="Slag Dogs")
    battle = Battle.objects.get()
    assert [(side.name, side.gang_id) for side in battle.sides.all()] == [
        ("Slag Dogs", None),
        ("Violet Static", violets.id),
    ]
    assert Draft.objects.get().id == battle.id
