import pytest
from django.core.exceptions import PermissionDenied

from campaigns import access
from campaigns.membership.actions import membership
from campaigns.models import Campaign, Standing
from campaigns.setup.actions import archiving, setup
from campaigns.systems.turf_war import ending, showdown
from gangs.actions import copy_archive_delete, details, effects
from gangs.ledger.write import write
from gangs.models import Fighter
from gangs.rules.problems import Impossible
from gangs.rules.state import Advance
from tests.campaigns.cast import act, fight, join, make_campaign, start_cycle, take_back
from tests.cast import call, goliaths


@pytest.fixture
def rats(stranger):
    return goliaths(stranger, "Sump Rats")


@pytest.fixture
def campaign(arbiter, dogs, violets):
    return make_campaign(arbiter, dogs, violets, cycle_count=1)


@pytest.fixture
def decided(campaign, arbiter, dogs):
    act(ending.call_showdown, campaign, arbiter)
    act(ending.name_overlord, campaign, arbiter, gang_id=dogs.id)
    return campaign


def season(player, name, advancements):
    with write(call(player.user), "advance", [player.id]) as w:
        roster = w.rosters[player.id]
        for key in ("M", "WS", "BS", "S", "T")[:advancements]:
            fighter = roster.get(Fighter, player.fighter(name).id)
            effects.advance(w, roster, fighter, Advance("bought", key, value=10))
        w.record("Seasoned for a test.")


def test_no_cycle_follows_the_apotheosis(campaign, arbiter):
    with pytest.raises(Impossible, match="Cycle 1 is the last"):
        start_cycle(campaign, arbiter, 2)


def test_the_showdown_waits_for_the_last_cycle(arbiter, dogs):
    with pytest.raises(Impossible, match="follows cycle 6"):
        act(ending.call_showdown, make_campaign(arbiter, dogs), arbiter)


def test_finalists_rank_by_reputation_then_rating_as_the_apotheosis_ends(
    campaign, arbiter, dogs, violets, rats
):
    join(campaign, rats)
    rats.hire("ganger", "Extra")
    violets.arrange(reputation=3)
    act(ending.call_showdown, campaign, arbiter)
    dogs.arrange(reputation=9)
    assert showdown.finalists(campaign) == [violets.id, rats.id]
    act(membership.leave, campaign, rats.user, gang_id=rats.id)
    assert showdown.finalists(campaign) == [violets.id, dogs.id]


def test_level_gangs_reach_the_showdown_by_the_names_that_they_have_then(
    campaign, arbiter, dogs, violets, rats
):
    join(campaign, rats)
    violets.arrange(reputation=3)
    look = {"colour": "#123456", "story": "", "shared": False}
    rats.do(details.describe_gang, name="Ash Rats", **look)
    called = act(ending.call_showdown, campaign, arbiter)
    dogs.do(details.describe_gang, name="Aardvarks", **look)
    assert "Violet Static and Ash Rats reached the Showdown" in called.text
    assert showdown.finalists(campaign) == [violets.id, rats.id]
    take_back(called, campaign, arbiter)
    assert campaign.stage == "cycles"


def test_the_winner_of_the_showdown_is_overlord(campaign, arbiter, dogs, violets):
    act(ending.call_showdown, campaign, arbiter)
    fight(campaign, violets, dogs)
    campaign.refresh_from_db()
    assert (campaign.stage, campaign.overlord_name) == ("decided", "Violet Static")


def test_beating_a_gang_that_is_no_finalist_crowns_nobody(campaign, arbiter, dogs, violets, rats):
    join(campaign, rats)
    act(ending.call_showdown, campaign, arbiter)
    fight(campaign, dogs, violets)
    campaign.refresh_from_db()
    assert (campaign.stage, campaign.overlord_name) == ("showdown", "")


def test_only_an_arbiter_names_the_overlord(campaign, arbiter, dogs):
    act(ending.call_showdown, campaign, arbiter)
    with pytest.raises(PermissionDenied):
        act(ending.name_overlord, campaign, dogs.user, gang_id=dogs.id)


def test_another_war_clears_recovery_and_promotes_juves_with_five_advancements(
    decided, arbiter, dogs, violets
):
    dogs.arrange("Dreg", recovery="lingering")
    season(dogs, "Pup", 5)
    season(violets, "Moth", 4)
    rating = dogs.gang.rating
    event = act(ending.begin_another_war, decided, arbiter, length=3)
    assert (dogs.fighter("Pup").rank, violets.fighter("Moth").rank) == ("champion", "juve")
    assert (dogs.fighter("Dreg").recovery, dogs.gang.rating) == ("", rating)
    assert (decided.cycle, decided.cycle_count, decided.stage) == (2, 4, "cycles")
    assert (decided.past_overlords, decided.overlord_name) == (["Slag Dogs"], "")
    take_back(event, decided, arbiter)
    assert (dogs.fighter("Pup").rank, dogs.fighter("Dreg").recovery) == ("juve", "lingering")
    assert (decided.cycle, decided.overlord_name, dogs.gang.credits) == (1, "Slag Dogs", 470)


def test_another_war_needs_an_overlord(campaign, arbiter):
    with pytest.raises(Impossible, match="only once this one has its Overlord"):
        act(ending.begin_another_war, campaign, arbiter, length=3)


def test_each_step_of_the_ending_can_be_undone(campaign, arbiter, dogs):
    steps = [
        act(ending.call_showdown, campaign, arbiter),
        act(ending.name_overlord, campaign, arbiter, gang_id=dogs.id),
        act(archiving.archive, campaign, arbiter),
    ]
    for event, stage in zip(reversed(steps), ("decided", "showdown", "cycles"), strict=True):
        take_back(event, campaign, arbiter)
        assert campaign.stage == stage
    assert dogs.roster.campaign.id == campaign.id
    assert not Standing.objects.exists()


def test_archiving_frees_captives_and_gangs_but_not_the_members_view(
    campaign, arbiter, dogs, violets
):
    fight(campaign, dogs, violets, captive="Quill Wren")
    act(archiving.archive, campaign, arbiter)
    assert not Fighter.objects.filter(status="captured").exists()
    assert access.readable(dogs.user, campaign.id).is_member
    assert make_campaign(arbiter, dogs, name="Next").memberships.get().active


def test_final_standings_outlast_play_and_deletion(arbiter, dogs, violets):
    campaign = make_campaign(arbiter, dogs, violets)
    fight(campaign, dogs, violets)
    reputation = dogs.gang.reputation
    act(archiving.archive, campaign, arbiter)
    dogs.arrange(reputation=40)
    dogs.do(copy_archive_delete.delete_gang, name="Slag Dogs")
    kept = Standing.objects.get(membership__gang_name="Slag Dogs")
    assert (kept.reputation, kept.rating, kept.won, kept.lost) == (reputation, 530, 1, 0)


def test_an_archived_campaign_takes_no_change(campaign, arbiter, rats):
    act(archiving.archive, campaign, arbiter)
    for attempt in (
        lambda: act(setup.change_settings, campaign, arbiter, name="Other"),
        lambda: act(setup.invite, campaign, arbiter),
        lambda: act(archiving.archive, campaign, arbiter),
        lambda: start_cycle(campaign, arbiter, 2),
        lambda: join(campaign, rats),
    ):
        with pytest.raises(Impossible, match="is archived"):
            attempt()


def test_archiving_stands_once_a_gang_has_joined_another_campaign(
    campaign, arbiter, stranger, dogs
):
    event = act(archiving.archive, campaign, arbiter)
    make_campaign(stranger, dogs, name="Next")
    with pytest.raises(PermissionDenied, match="now in another campaign"):
        take_back(event, campaign, arbiter)
    assert Campaign.objects.get(id=campaign.id).archived
