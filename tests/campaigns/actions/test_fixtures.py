import pytest
from django.core.exceptions import PermissionDenied

from campaigns.actions import fixtures
from campaigns.models import Battle, Fixture
from gangs.models import Event
from gangs.rules.problems import Impossible
from tests.campaigns.cast import fight, start_cycle
from tests.campaigns.deals import newcomer
from tests.campaigns.turf import take_back
from tests.cast import call


def challenge(campaign, challenger, challenged, scenario=""):
    fixtures.challenge(
        call=call(challenger.user),
        campaign_id=campaign.id,
        proposer_id=challenger.id,
        recipient_id=challenged.id,
        scenario=scenario,
    )
    return Fixture.objects.latest("made")


def act(action, user, fixture):
    return action(call=call(user), campaign_id=fixture.campaign_id, fixture_id=fixture.id)


def draw(campaign, user, *players, cycle=1):
    gang_ids = [player.id for player in players]
    return fixtures.draw_pairings(
        call=call(user), campaign_id=campaign.id, cycle=cycle, gang_ids=gang_ids
    )


def test_a_challenge_is_accepted_then_settled_by_its_battle(campaign, arbiter, dogs, violets):
    fixture = challenge(campaign, dogs, violets, "ambush")
    query = f"?gangs={dogs.id}&gangs={violets.id}&scenario=ambush&attacker={dogs.id}"
    assert fixture.report_url.endswith(query)
    with pytest.raises(PermissionDenied, match="Only Violet Static"):
        act(fixtures.accept_challenge, dogs.user, fixture)
    act(fixtures.accept_challenge, violets.user, fixture)
    fight(campaign, violets, dogs)
    assert Fixture.objects.get().battle == Battle.objects.get()
    take_back(arbiter, Event.objects.latest("id"))
    assert Fixture.objects.unfought().get().status == "accepted"


def test_one_challenge_at_a_time_between_two_gangs(campaign, dogs, violets):
    challenge(campaign, dogs, violets)
    with pytest.raises(Impossible, match="yet to be settled"):
        challenge(campaign, violets, dogs)
    take_back(dogs.user, Event.objects.latest("id"))
    assert challenge(campaign, violets, dogs).status == "open"


@pytest.mark.parametrize("status", ["accepted", "declined", "withdrawn"])
def test_a_challenge_is_answered_once_and_the_answer_undone(campaign, dogs, violets, status):
    action, user = {
        "accepted": (fixtures.accept_challenge, violets.user),
        "declined": (fixtures.decline_challenge, violets.user),
        "withdrawn": (fixtures.withdraw_challenge, dogs.user),
    }[status]
    fixture = challenge(campaign, dogs, violets)
    event = act(action, user, fixture)
    with pytest.raises(Impossible, match=f"already been {status}"):
        act(fixtures.accept_challenge, violets.user, fixture)
    take_back(user, event)
    assert Fixture.objects.get().status == "open"


def test_only_a_captives_gang_challenges_to_a_rescue(campaign, dogs, violets):
    fight(campaign, dogs, violets, captive="Wren")
    with pytest.raises(Impossible, match="whose opponent holds its fighter"):
        challenge(campaign, dogs, violets, "rescue-mission")
    with pytest.raises(Impossible, match="no such scenario"):
        challenge(campaign, violets, dogs, "picnic")
    assert challenge(campaign, violets, dogs, "rescue-mission").scenario == "rescue-mission"


def test_a_player_calls_off_a_challenge_but_not_a_pairing(campaign, arbiter, dogs, violets):
    fixture = challenge(campaign, dogs, violets)
    act(fixtures.accept_challenge, violets.user, fixture)
    take_back(violets.user, act(fixtures.call_off, violets.user, fixture))
    act(fixtures.call_off, dogs.user, fixture)
    draw(campaign, arbiter, dogs, violets)
    pairing = Fixture.objects.unfought().get()
    with pytest.raises(PermissionDenied, match="Only an arbiter"):
        act(fixtures.call_off, dogs.user, pairing)
    act(fixtures.call_off, arbiter, pairing)
    assert not Fixture.objects.unfought().exists()


def test_three_gangs_each_meet_once_and_rest_once(campaign, arbiter, dogs, violets):
    players = dogs, violets, newcomer(campaign)
    for cycle in (1, 2, 3):
        assert "rematch" not in draw(campaign, arbiter, *players, cycle=cycle).text
        start_cycle(campaign, arbiter, cycle + 1)
    assert len({frozenset(fixture.gang_ids) for fixture in Fixture.objects.all()}) == 6


def test_a_draw_counts_battles_happens_once_and_is_undone(campaign, arbiter, dogs, violets):
    fight(campaign, dogs, violets)
    with pytest.raises(PermissionDenied):
        draw(campaign, dogs.user, dogs, violets)
    with pytest.raises(Impossible, match="now cycle 1"):
        draw(campaign, arbiter, dogs, violets, cycle=2)
    with pytest.raises(Impossible, match="at least two"):
        draw(campaign, arbiter, dogs)
    event = draw(campaign, arbiter, dogs, violets)
    assert event.text == "Drew 1 pairing for cycle 1. 1 rematch could not be avoided."
    with pytest.raises(Impossible, match="already paired"):
        draw(campaign, arbiter, dogs, violets)
    take_back(arbiter, event)
    assert not Fixture.objects.exists()


def test_a_late_joiner_takes_a_gang_off_its_bye(campaign, arbiter, dogs, violets):
    players = dogs, violets, newcomer(campaign)
    draw(campaign, arbiter, *players)
    [resting] = [p for p in players if p.id == Fixture.objects.get(kind="bye").proposer_id]
    draw(campaign, arbiter, resting, newcomer(campaign, "Embers"))
    assert [fixture.kind for fixture in Fixture.objects.all()] == ["pairing", "pairing"]
