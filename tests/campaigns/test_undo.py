import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse

from campaigns.captives.actions import captives
from campaigns.membership.actions import membership
from campaigns.models import Battle, Campaign, Capture, Cycle, Membership, Standing
from campaigns.setup.actions import archiving, setup
from gangs.actions import buying, by_hand, departures, details, equipment
from gangs.ledger import audit
from gangs.models import Event
from gangs.rules.problems import Impossible
from tests.campaigns.battles import fight, fought, injury, side
from tests.campaigns.cast import act, start_cycle
from tests.cast import call, post
from tests.gangs.ledger.undoing import dependents, undo, undo_together

pytestmark = pytest.mark.sqlite


def rout(campaign, dogs, violets):
    """Nettle dies and Quill is taken."""
    fallen = [fought(name, "out", by="Brakk") for name in ("Nettle", "Quill")]
    event = fight(
        campaign,
        dogs.user,
        side(dogs, "Brakk", won=True, held_field=True, credits=40, reputation=2, turf_size=1),
        side(violets, "Zoë", *fallen, credits=10),
        rolls={injury("Nettle"): 66, injury("Quill"): 52, "capture": 12},
    )
    assert [violets.fighter(name).status for name in ("Nettle", "Quill")] == ["dead", "captured"]
    return event


def sell_hammer(dogs, **rolls):
    return dogs.do(equipment.sell, item_id=dogs.item("power-hammer").id, rolls=rolls)


def test_a_whole_battle_is_undone_for_both_gangs_and_redone(campaign, arbiter, dogs, violets):
    before = dogs.sheet, violets.sheet
    battle = rout(campaign, dogs, violets)
    after, reversal = (dogs.sheet, violets.sheet), undo(arbiter, battle)
    assert (dogs.sheet, violets.sheet) == before
    assert (Battle.objects.count(), Capture.objects.count()) == (0, 0)
    undo(arbiter, reversal)
    assert ((dogs.sheet, violets.sheet), Capture.objects.count()) == (after, 1)
    assert audit.differences(dogs.gang) + audit.differences(violets.gang) == []


def test_a_release_goes_with_its_battle_but_shopping_stays(campaign, arbiter, dogs, violets):
    battle = rout(campaign, dogs, violets)
    dogs.do(buying.buy, item="axe")
    freed = captives.release_captive(call=call(dogs.user), fighter_id=violets.fighter("Quill").id)
    assert dependents(arbiter, battle) == [freed]
    undo(arbiter, battle, freed)
    assert (dogs.gang.credits, violets.gang.rating) == (455, 400)


def test_a_former_captive_who_was_struck_off_is_a_captive_again(campaign, arbiter, dogs, violets):
    rout(campaign, dogs, violets)
    quill = violets.fighter("Quill").id
    freed = captives.release_captive(call=call(dogs.user), fighter_id=quill)
    violets.do(departures.retire, fighter_id=quill)
    violets.do(departures.erase, fighter_id=quill)
    undo_together(arbiter, freed)
    assert Capture.objects.get(ending="").fighter_id == quill


def test_a_cycles_income_is_undone_for_all_with_what_spent_it(campaign, arbiter, dogs, violets):
    cycle = start_cycle(campaign, arbiter, 2)
    dogs.do(by_hand.adjust_gang, reason="Loot", credits=100)
    spent = violets.do(by_hand.adjust_gang, reason="A wager", credits=-605)
    assert dependents(arbiter, cycle) == [spent]
    undo(arbiter, cycle, spent)
    assert (dogs.gang.credits, violets.gang.credits) == (570, 600)
    assert (Campaign.objects.get().cycle, Cycle.objects.count(), Standing.objects.count()) == (
        1,
        1,
        0,
    )
    start_cycle(campaign, arbiter, 2)
    assert violets.gang.credits == 610


def test_a_cycles_battles_and_the_next_cycle_depend_on_it(campaign, arbiter, dogs, violets):
    second = start_cycle(campaign, arbiter, 2)
    battle, third = rout(campaign, dogs, violets), start_cycle(campaign, arbiter, 3)
    assert dependents(arbiter, second) == [third, battle]


def test_what_spans_gangs_takes_an_arbiter_even_as_a_dependent(campaign, arbiter, dogs, violets):
    xp = dogs.do(by_hand.adjust_xp, fighter_id=dogs.fighter("Brakk").id, amount=1)
    for event in (xp, rout(campaign, dogs, violets), start_cycle(campaign, arbiter, 2)):
        with pytest.raises(PermissionDenied, match="only by an arbiter"):
            undo_together(dogs.user, event)


def test_a_player_undoes_their_own_doings_and_no_one_elses(campaign, arbiter, dogs, violets):
    bought = dogs.do(buying.buy, item="axe")
    with pytest.raises(PermissionDenied, match="someone else's gang"):
        undo(violets.user, bought)
    undo(dogs.user, bought)
    fined = by_hand.adjust_gang(call=call(arbiter), gang_id=dogs.id, reason="Late", credits=-70)
    with pytest.raises(PermissionDenied, match="arbiter's doing"):
        undo(dogs.user, fined)
    assert dogs.gang.credits == 400


def test_undo_is_no_free_reroll(campaign, arbiter, dogs):
    undo(dogs.user, sell_hammer(dogs, sale=6))
    rolled = sell_hammer(dogs)
    with pytest.raises(PermissionDenied, match="site's dice"):
        undo(dogs.user, rolled)
    undo(arbiter, rolled)
    assert dogs.gang.credits == 470


def test_undoing_the_join_is_no_way_round_the_arbiter(campaign, dogs):
    joined = Event.objects.get(kind="join", entries__gang_id=dogs.id)
    sell_hammer(dogs)
    with pytest.raises(PermissionDenied, match="site's dice"):
        undo_together(dogs.user, joined)


def test_an_arbiter_cannot_share_a_gang_by_an_undo(client, campaign, arbiter, dogs):
    dogs.arrange(shared=True)
    hidden = dogs.do(details.describe_gang, name="Dogs", colour="#aa0000", story="", shared=False)
    with pytest.raises(PermissionDenied, match="owner alone"):
        undo(arbiter, hidden)
    client.force_login(arbiter)
    assert hidden.ref not in client.get(reverse("gang-history", args=[dogs.id])).text


def test_nothing_that_a_deleted_gang_shared_is_undone(campaign, arbiter, dogs, violets):
    cycle = start_cycle(campaign, arbiter, 2)
    reversal = undo(arbiter, start_cycle(campaign, arbiter, 3))
    violets.gang.delete()
    for event in (reversal, cycle):
        with pytest.raises(Impossible, match="Violet Static was deleted"):
            undo(arbiter, event)
    assert (dogs.gang.credits, audit.differences(dogs.gang)) == (480, [])


def test_the_audit_allows_for_a_deleted_captor(campaign, dogs, violets):
    rout(campaign, dogs, violets)
    dogs.gang.delete()
    assert audit.differences(violets.gang) == []


def secret_after_a_rout(campaign, dogs, violets):
    dogs.arrange(shared=True)
    battle = rout(campaign, dogs, violets)
    violets.do(by_hand.adjust_xp, fighter_id=violets.fighter("Zoë").id, amount=1, reason="Secret")
    return battle


def test_a_private_gangs_events_stay_out_of_a_strangers_sight(
    client, campaign, arbiter, stranger, dogs, violets
):
    battle = secret_after_a_rout(campaign, dogs, violets)
    address = reverse("undo", args=[battle.ref])
    client.force_login(arbiter)
    assert "Secret" in client.get(address).text
    client.force_login(stranger)
    assert "Secret" not in client.get(address).text
    assert post(client, address).status_code == 403
    undo_together(arbiter, battle)
    assert "Secret" not in client.get(reverse("gang-history", args=[dogs.id])).text


def test_a_gang_that_has_left_keeps_its_events_private(client, campaign, dogs, violets):
    xp = dogs.do(by_hand.adjust_xp, fighter_id=dogs.fighter("Brakk").id, amount=1)
    secret_after_a_rout(campaign, dogs, violets)
    Membership.objects.filter(gang_id=violets.id).update(active=False)
    client.force_login(dogs.user)
    page = client.get(reverse("undo", args=[xp.ref])).text
    assert ("Secret" in page, "a private gang" in page) == (False, True)


@pytest.mark.parametrize("role", ["owner", "arbiter"])
def test_the_history_offers_each_role_only_its_own_undos(
    client, request, campaign, dogs, violets, role
):
    battle, rolled, bought = (
        rout(campaign, dogs, violets),
        sell_hammer(dogs),
        dogs.do(buying.buy, item="axe"),
    )
    client.force_login(request.getfixturevalue(role))
    page = client.get(reverse("gang-history", args=[dogs.id])).text
    offered = [event for event in (battle, rolled, bought) if event.ref in page]
    assert offered == ([bought] if role == "owner" else [battle, rolled, bought])


@pytest.mark.parametrize("removed", [True, False], ids=["removed", "archived"])
def test_an_arbiter_cannot_undo_their_way_into_a_gang_that_has_moved_on(
    client, campaign, arbiter, dogs, removed
):
    action, more = (membership.leave, {"gang_id": dogs.id}) if removed else (archiving.archive, {})
    parting = act(action, campaign, arbiter, **more)
    undo(arbiter, undo(arbiter, parting))  # Free to go back and forth, until the gang changes.
    dogs.arrange(story="Secret")
    client.force_login(arbiter)
    assert "has changed since" in post(client, reverse("undo", args=[parting.ref])).text
    assert client.get(dogs.gang.get_absolute_url()).status_code == 404


@pytest.mark.parametrize("left", [True, False], ids=["left", "join undone"])
def test_a_player_cannot_undo_their_way_into_a_campaign_that_has_moved_on(
    client, campaign, arbiter, dogs, left
):
    if left:
        parting = act(membership.leave, campaign, dogs.user, gang_id=dogs.id)
    else:
        parting = undo(dogs.user, Event.objects.get(kind="join", entries__gang_id=dogs.id))
    assert dependents(dogs.user, parting) == []
    act(setup.revoke, campaign, arbiter, invitation_id=campaign.invitations.get().id)
    client.force_login(dogs.user)
    assert "invitation" in post(client, reverse("undo", args=[parting.ref])).text
    assert client.get(campaign.get_absolute_url()).status_code == 404


def test_an_undo_does_not_tell_one_gangs_event_in_anothers_history(
    client, campaign, arbiter, dogs, violets
):
    zoe = violets.fighter("Zoë").id
    secret = violets.do(by_hand.adjust_xp, fighter_id=zoe, amount=1, reason="Secret")
    dogs.arrange(shared=True)
    rout(campaign, dogs, violets)
    undo_together(arbiter, secret)
    history = reverse("gang-history", args=[dogs.id])
    assert "Secret" not in client.get(history).text
    client.force_login(arbiter)
    assert "Secret" in client.get(history).text
