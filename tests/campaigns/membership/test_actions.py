import pytest
from django.http import Http404
from msgspec.structs import replace

from armoury.store import shipped
from campaigns.membership.actions import membership
from campaigns.models import Membership
from campaigns.overview.selectors import current_standings
from gangs.ledger import undo
from gangs.roster import Roster
from gangs.rules.problems import Impossible
from tests.campaigns.cast import fight, join, make_campaign, on_another_version
from tests.cast import Player, call


def with_a_bulkier_hammer(arbiter):
    items = shipped.load("gang-war").items
    items = tuple(replace(i, slots=4) if i.key == "power-hammer" else i for i in items)
    return on_another_version(arbiter, items=items)


def test_joining_opens_a_gang_to_the_campaign(arbiter, dogs, violets, rival, stranger):
    campaign = make_campaign(arbiter, dogs, violets)
    assert dogs.roster.campaign.id == campaign.id
    assert Roster.open(dogs.gang, rival.pk).may_read
    assert Roster.open(dogs.gang, arbiter.pk).may_edit
    assert not Roster.open(dogs.gang, stranger.pk).may_read


def test_a_gang_is_in_one_campaign_at_a_time(campaign, arbiter, dogs):
    with pytest.raises(Impossible, match="Slag Dogs is already in Dust Falls"):
        make_campaign(arbiter, dogs, name="Another")
    assert Membership.objects.filter(gang_id=dogs.id).count() == 1


def test_a_gang_of_another_game_is_refused(arbiter, owner):
    with pytest.raises(Impossible, match=r"plays Kill Team.*, and Dust Falls plays Gang War"):
        make_campaign(arbiter, Player(owner, house="team", ruleset="kill-team-2021"))


def test_an_archived_gang_is_refused(arbiter, dogs):
    dogs.arrange(archived=True)
    with pytest.raises(Impossible, match="archived"):
        make_campaign(arbiter, dogs)


def test_an_arbiter_cannot_enter_someone_elses_gang(arbiter, dogs):
    invitation = make_campaign(arbiter).invitations.get()
    with pytest.raises(Http404):
        membership.join(call=call(arbiter), invitation_id=invitation.id, gang_id=dogs.id)
    assert not Membership.objects.exists()


def test_a_revoked_invitation_admits_nobody(arbiter, dogs):
    campaign = make_campaign(arbiter)
    campaign.invitations.update(revoked=True)
    with pytest.raises(Http404, match="invitation is not valid"):
        join(campaign, dogs)


@pytest.mark.parametrize(("budget", "credits", "excess"), [(1250, 1190, 0), (50, -10, 10)])
def test_a_founding_gang_takes_the_campaigns_budget(arbiter, owner, budget, credits, excess):
    player = Player(owner)
    player.hire("ganger", "Tusk")
    campaign = make_campaign(arbiter, player, budget=budget)
    assert (player.gang.budget, player.gang.credits) == (budget, credits)
    assert current_standings.lines(campaign)[0].excess == excess


@pytest.mark.parametrize(("budget", "excess"), [(800, 200), (1000, 0), (1250, 0)])
def test_a_founded_gang_comes_as_it_is_and_its_excess_is_kept(arbiter, dogs, budget, excess):
    campaign = make_campaign(arbiter, dogs, budget=budget)
    assert dogs.gang.credits == 470
    dogs.arrange(credits=900)
    assert current_standings.lines(campaign)[0].excess == excess


def test_another_version_is_previewed_and_nothing_changes(arbiter, dogs):
    campaign, gang = with_a_bulkier_hammer(arbiter), dogs.gang
    notes = membership.preview(campaign, gang).notes
    assert "These differ in that version: Power hammer." in notes
    assert any(note.startswith("In that version: Brakk") for note in notes)
    assert gang.version_id == dogs.gang.version_id != campaign.version_id


def test_a_gang_moves_version_only_after_the_preview(arbiter, dogs):
    campaign = with_a_bulkier_hammer(arbiter)
    with pytest.raises(Impossible, match="another version"):
        join(campaign, dogs)
    join(campaign, dogs, move_to=campaign.version_id)
    assert (dogs.gang.version_id, dogs.gang.rating) == (campaign.version_id, 530)


def test_a_gang_keeps_an_item_that_the_campaigns_version_lacks(arbiter, dogs):
    items = tuple(item for item in shipped.load("gang-war").items if item.key != "power-hammer")
    campaign = on_another_version(arbiter, items=items)
    assert any(
        "lacks them: Power hammer." in n for n in membership.preview(campaign, dogs.gang).notes
    )
    join(campaign, dogs, move_to=campaign.version_id)
    assert [weapon.name for weapon in dogs.card("Brakk").weapons] == ["Power hammer"]
    assert dogs.gang.rating == 530


def test_undoing_a_join_gives_back_the_gangs_own_budget(arbiter, owner):
    player = Player(owner)
    joined = join(make_campaign(arbiter, budget=1250), player)
    undo.undo(call=call(owner), ref=joined.ref)
    assert (player.roster.campaign, player.gang.budget, player.gang.credits) == (None, 1000, 1000)


def test_a_join_cannot_be_undone_from_under_a_battle(arbiter, dogs, violets):
    campaign = make_campaign(arbiter, violets)
    joined = join(campaign, dogs)
    fight(campaign, violets, dogs)
    assert [event.kind for event in undo.plan(dogs.user, joined)] == ["battle", "join"]
