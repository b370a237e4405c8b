"""A battle between two players outside a campaign is undone when both agree."""

import pytest
from django.core.exceptions import PermissionDenied
from django.test import Client
from django.urls import reverse

from campaigns.battles.actions import confirming, drafts, skirmishes
from campaigns.battles.rules.report import Report
from campaigns.models import Battle, Draft
from gangs.actions import by_hand, copy_archive_delete
from gangs.ledger import audit, consent
from gangs.models import Event
from gangs.rules.problems import Impossible
from tests.campaigns.battles import side
from tests.campaigns.cast import make_campaign
from tests.cast import call, post
from tests.gangs.ledger.undoing import undo


def browser(user):
    client = Client()
    client.force_login(user)
    return client


@pytest.fixture
def skirmish(dogs, violets):
    draft = drafts.start_report(call=call(dogs.user), gang_ids=[dogs.id])
    skirmishes.join(call=call(violets.user), invitation=draft.invitation, gang_id=violets.id)
    report = Report((side(dogs, "Brakk", won=True, credits=30), side(violets, "Zoë", credits=10)))
    drafts.tell_outcome(call=call(dogs.user), draft_id=draft.id, report=report)
    confirming.confirm_report(call=call(dogs.user), draft_id=draft.id, seen="")
    return confirming.confirm_report(call=call(violets.user), draft_id=draft.id, seen="")


def give_xp(player, name):
    fighter_id = player.fighter(name).id
    return player.do(by_hand.adjust_xp, fighter_id=fighter_id, amount=1, reason="Secret")


def test_it_is_undone_and_redone_only_when_both_agree(skirmish, dogs, violets):
    one, other = browser(dogs.user), browser(violets.user)
    address = reverse("undo", args=[skirmish.ref])
    assert address in one.get(Battle.objects.get().get_absolute_url()).text
    for _ in range(2):  # A second tap is no second agreement.
        post(one, address)
    assert "You have agreed" in one.get(address).text
    assert (dogs.gang.credits, violets.gang.credits) == (500, 610)
    assert (address in other.get("/").text, address in one.get("/").text) == (True, False)
    post(other, address)
    assert (dogs.gang.credits, violets.gang.credits, Battle.objects.count()) == (470, 600, 0)
    assert address not in other.get("/").text
    redo = reverse("undo", args=[Event.objects.get(kind="undo").ref])
    post(other, redo)
    assert dogs.gang.credits == 470
    post(one, redo)
    assert (dogs.gang.credits, violets.gang.credits) == (500, 610)
    assert audit.differences(dogs.gang) + audit.differences(violets.gang) == []


def test_a_declined_request_must_be_made_again(skirmish, dogs, violets):
    address = reverse("undo", args=[skirmish.ref])
    post(browser(dogs.user), address)
    post(browser(violets.user), address, decline="on")
    post(browser(violets.user), address)
    assert Battle.objects.exists()


def test_each_player_sees_and_agrees_to_only_their_own_losses(skirmish, dogs, violets):
    address, theirs = reverse("undo", args=[skirmish.ref]), give_xp(violets, "Zoë")
    post(browser(dogs.user), address)
    assert "Secret" not in browser(dogs.user).get(address).text
    assert "Secret" in browser(violets.user).get(address).text
    post(browser(violets.user), address)
    assert Battle.objects.exists()
    post(browser(violets.user), address, also=theirs.ref)
    assert (Battle.objects.exists(), violets.fighter("Zoë").xp) == (False, 0)
    assert "Secret" not in browser(dogs.user).get(reverse("gang-history", args=[dogs.id])).text


def test_an_agreement_lapses_when_it_would_cost_more_than_was_shown(skirmish, dogs, violets):
    consent.agree(call=call(dogs.user), ref=skirmish.ref)
    later = give_xp(dogs, "Brakk")
    assert consent.agree(call=call(violets.user), ref=skirmish.ref) is None
    assert consent.agree(call=call(dogs.user), ref=skirmish.ref, also=[later.ref]).kind == "undo"


def test_nobody_undoes_it_alone_or_agrees_for_a_player(skirmish, dogs, violets, stranger):
    with pytest.raises(PermissionDenied, match="other player's agreement"):
        undo(dogs.user, skirmish)
    dogs.arrange(shared=True)
    for action in (consent.agree, consent.decline):
        with pytest.raises(PermissionDenied, match="Only the players"):
            action(call=call(stranger), ref=skirmish.ref)


def test_a_gang_that_has_joined_a_campaign_is_out_of_reach(skirmish, arbiter, dogs, violets):
    make_campaign(arbiter, violets)
    with pytest.raises(Impossible, match="joined a campaign"):
        consent.agree(call=call(dogs.user), ref=skirmish.ref)


def test_a_deleted_gang_leaves_its_opponent_the_battle(skirmish, dogs, violets):
    address = Battle.objects.get().get_absolute_url()
    violets.do(copy_archive_delete.delete_gang, name="Violet Static")
    assert "Slag Dogs beat Violet Static" in browser(dogs.user).get(address).text
    dogs.do(copy_archive_delete.delete_gang, name="Slag Dogs")
    assert (Battle.objects.count(), Draft.objects.count(), Event.objects.count()) == (0, 0, 0)
