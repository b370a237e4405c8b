import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse
from msgspec.structs import replace

from armoury.schema.turf import Turf
from campaigns.battles.actions import drafts
from campaigns.fixtures import actions as fixture_actions
from campaigns.membership.actions import membership
from campaigns.models import Fixture
from campaigns.overview.selectors import current_standings
from campaigns.setup.actions.change_ruleset import move_campaign
from campaigns.territories import actions as territory_actions
from gangs.actions import by_hand
from gangs.ledger import audit, undo
from gangs.rules.problems import Impossible
from tests.campaigns.cast import act, fight, join, make_campaign, take_back
from tests.cast import Player, call
from tests.house_rules import publish, revise


def test_every_gang_moves_in_one_event_that_can_be_undone(campaign, arbiter, dogs, violets):
    before = [dogs.state, violets.state]
    target = publish(arbiter, without=[("houses", "escher"), ("items", "power-hammer")])
    event = act(move_campaign, campaign, arbiter, to=target.key)
    assert {row.version_id for row in (campaign, dogs.gang, violets.gang)} == {target.version_id}
    assert "Violet Static keeps Escher, which that version lacks." in event.details
    lines = [(line.house, line.gang.rating) for line in current_standings.lines(campaign)]
    assert lines == [("Goliath", 530), ("Escher", 400)]
    with pytest.raises(PermissionDenied, match="only by an arbiter"):
        take_back(event, campaign, dogs.user)
    take_back(event, campaign, arbiter)
    assert [dogs.state, violets.state] == before
    assert (campaign.ruleset.key, audit.differences(violets.gang)) == ("gang-war", [])


def test_a_later_join_and_battle_depend_on_the_move(arbiter, dogs, violets):
    campaign = make_campaign(arbiter, dogs)
    moved = act(move_campaign, campaign, arbiter, to=publish(arbiter).key)
    join(campaign, violets, move_to=campaign.version_id)
    fight(campaign, dogs, violets)
    assert [event.kind for event in undo.plan(arbiter, moved)] == ["battle", "join", "version"]


def test_a_gang_that_has_left_stays_behind(campaign, arbiter, dogs):
    act(membership.leave, campaign, dogs.user, gang_id=dogs.id)
    act(move_campaign, campaign, arbiter, to="gang-war-house-rules")
    assert dogs.state.ruleset.key == "gang-war"


def test_a_lost_territory_keeps_its_rules(campaign, arbiter, dogs):
    act(territory_actions.grant, campaign, arbiter, key="workshop", gang_id=dogs.id)
    held = dogs.state.territories
    event = act(move_campaign, campaign, arbiter, to=publish(arbiter, turf=Turf()).key)
    assert event.details == ["Slag Dogs keeps Workshop, which that version lacks."]
    assert dogs.state.territories == held


def test_an_unfinished_report_holds_the_move_up(campaign, arbiter, dogs, violets):
    drafts.start_report(call=call(arbiter), campaign_id=campaign.id, gang_ids=[dogs.id, violets.id])
    with pytest.raises(Impossible, match="Slag Dogs v Violet Static is unfinished"):
        act(move_campaign, campaign, arbiter, to="underhive")


def test_only_a_ruleset_with_tables_has_campaigns(arbiter):
    with pytest.raises(Impossible, match="has no campaign tables"):
        make_campaign(arbiter, ruleset="skirmishcorps")
    with pytest.raises(Impossible, match="has no campaign tables"):
        act(move_campaign, make_campaign(arbiter), arbiter, to="skirmishcorps")


def test_a_player_founds_on_the_campaigns_own_unshared_version(client, arbiter, owner):
    first = publish(arbiter, budget=1100)
    campaign = make_campaign(arbiter, ruleset=first.key)
    revise(arbiter, first.key, budget=1200)
    client.force_login(owner)
    invitation = client.get(campaign.invitations.get().get_absolute_url())
    page = client.get(invitation.context["found_url"])
    assert f'value="{first.version_id}:orlock"' in page.text
    player = Player(owner, ruleset=first.version_id)
    join(campaign, player)
    assert (player.gang.version_id, player.gang.credits) == (first.version_id, 1100)


def supplanted(entries, gone):
    return tuple(replace(e, key="other", name="Other") if e.key == gone else e for e in entries)


def test_a_dropped_injury_row_is_told_in_the_preview_and_the_history(
    client, campaign, arbiter, dogs
):
    dogs.do(by_hand.add_injury, "Fell", fighter_id=dogs.fighter("Tusk").id, result="eye-injury")
    tables, hurt = campaign.ruleset.campaign, dogs.stat("Tusk", "BS")
    rows = supplanted(tables.injuries, "eye-injury")
    target = publish(arbiter, campaign=replace(tables, injuries=rows))
    told = "injury table drops Eye Injury. It stays on Tusk with any penalty"
    client.force_login(arbiter)
    page = client.get(reverse("campaign-version", args=[campaign.id]), {"to": target.key}).text
    assert (page.count(told), "Eye Injury: removed" in page) == (1, True)
    assert told in " ".join(act(move_campaign, campaign, arbiter, to=target.key).details)
    assert dogs.stat("Tusk", "BS") == hurt


def test_a_fixture_is_freed_from_a_dropped_scenario(campaign, arbiter, dogs, violets):
    gone, both = campaign.ruleset.scenarios[0].key, [dogs.id, violets.id]
    act(fixture_actions.draw_pairings, campaign, arbiter, cycle=1, gang_ids=both, scenario=gone)
    target = publish(arbiter, scenarios=supplanted(campaign.ruleset.scenarios, gone))
    event = act(move_campaign, campaign, arbiter, to=target.key)
    assert "must agree another scenario" in event.details[-1]
    assert Fixture.objects.get().scenario == ""
    take_back(event, campaign, arbiter)
    assert Fixture.objects.get().scenario == gone
