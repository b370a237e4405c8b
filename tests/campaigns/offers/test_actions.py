import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.http import Http404

from campaigns.captives.actions import captives, guilders
from campaigns.membership.actions import membership
from campaigns.models import Capture, Offer, Territory
from campaigns.offers import actions as offer_actions
from campaigns.territories import transfers
from gangs.actions import buying, equipment
from gangs.ledger.write import write
from gangs.models import Event, Item
from gangs.rules.problems import Impossible
from tests.campaigns.cast import fight
from tests.campaigns.deals import answer, assert_clean, newcomer, propose, stashed
from tests.campaigns.turf import grant, take_back
from tests.cast import call, goliaths


@pytest.fixture
def wren(campaign, dogs, violets):
    """Held by Slag Dogs, who have 470 credits to Violet Static's 600."""
    fight(campaign, dogs, violets, captive="Wren")
    dogs.arrange(credits=470)
    violets.arrange(credits=600)
    return violets.fighter("Wren").id


def purses(*players):
    return [player.gang.credits for player in players]


def test_a_ransom_moves_everything_at_once_and_is_undone_whole(
    campaign, arbiter, dogs, violets, wren
):
    pit, lasgun = grant(campaign, violets, "chem-pit"), stashed(violets, "lasgun")
    offer = propose(campaign, violets, dogs, wren, pit, lasgun, pays=60)
    assert (purses(dogs, violets), violets.fighter("Wren").status) == ([470, 600], "captured")

    event = answer(offer_actions.accept_offer, dogs.user, offer)
    assert event.text == (
        "Violet Static gave Slag Dogs Chem-pit, Lasgun and 60 credits, for Wren of Violet Static."
    )
    assert (purses(dogs, violets), violets.fighter("Wren").status) == ([530, 540], "active")
    assert (dogs.item("lasgun").value, violets.state.stash) == (5, ())
    assert (Territory.objects.get().holder, Capture.objects.get().ending) == (dogs.gang, "ransomed")
    assert_clean()

    take_back(arbiter, event)
    assert (purses(dogs, violets), violets.fighter("Wren").captor_id) == ([470, 600], dogs.id)
    assert (violets.item("lasgun").id, Territory.objects.get().holder_id) == (lasgun, violets.id)
    assert Offer.objects.get().status == "open"


def test_captives_are_swapped(campaign, dogs, violets, wren):
    fight(campaign, violets, dogs, captive="Tusk")
    offer = propose(campaign, dogs, violets, wren, dogs.fighter("Tusk").id)
    answer(offer_actions.accept_offer, violets.user, offer)
    assert dogs.roster.captives == violets.roster.captives == []


def test_a_captive_traded_on_has_a_new_chance_of_rescue(campaign, dogs, violets, wren):
    fight(campaign, dogs, violets)
    cinders = newcomer(campaign)
    assert guilders.saleable(wren)
    answer(
        offer_actions.accept_offer, cinders.user, propose(campaign, dogs, cinders, wren, wants=10)
    )
    assert (violets.fighter("Wren").captor_id, guilders.saleable(wren)) == (cinders.id, False)
    assert_clean()


def test_a_weapon_goes_with_the_fittings_that_were_offered(campaign, dogs, violets):
    gun = dogs.item("stub-gun").id
    dogs.arrange(rarity=7)
    dogs.do(
        buying.buy, fighter_id=dogs.fighter("Hask").id, weapon_id=gun, item="stub-gun-dumdum-rounds"
    )
    offer = propose(campaign, dogs, violets, stashed(dogs, "stub-gun"), wants=10)
    stripped = dogs.do(equipment.move, item_id=dogs.item("stub-gun-dumdum-rounds").id)
    with pytest.raises(Impossible, match=r"no longer has Stub gun \(with .*Dumdum"):
        answer(offer_actions.accept_offer, violets.user, offer)
    take_back(dogs.user, stripped)
    answer(offer_actions.accept_offer, violets.user, offer)
    assert Item.objects.get(key="stub-gun-dumdum-rounds").weapon == violets.item("stub-gun")


def test_an_accepted_offer_is_checked_again(campaign, dogs, violets, wren):
    pit = grant(campaign, violets, "chem-pit")
    offer = propose(campaign, violets, dogs, wren, pit, pays=60)
    violets.arrange(credits=59)
    captives.release_captive(call=call(dogs.user), fighter_id=wren)
    with write(call(violets.user), "edit", [violets.id]) as w:
        transfers.transfer(w, Territory.objects.get(), None)
        w.record("Lost for a test.")
    with pytest.raises(Impossible, match=r"only 59 credits.*holds Chem-pit.*holds Wren"):
        answer(offer_actions.accept_offer, dogs.user, offer)
    assert (purses(dogs, violets), Offer.objects.get().status) == ([470, 59], "open")


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({}, "empty"),
        ({"pays": 471}, "has only 470"),
        ({"wants": 601}, "has only 600"),
        ({"pays": -5}, "negative"),
        ({"pays": 5, "wants": 5}, "both ways"),
    ],
)
def test_senseless_terms_are_refused(campaign, dogs, violets, terms, cause):
    with pytest.raises(Impossible, match=cause):
        propose(campaign, dogs, violets, **terms)


def test_only_stashed_things_go_and_only_to_another_gang_here(campaign, dogs, violets, stranger):
    with pytest.raises(Impossible, match="changed hands"):
        propose(campaign, dogs, violets, violets.item("lasgun").id)
    with pytest.raises(Impossible, match="two different gangs"):
        propose(campaign, dogs, dogs, pays=5)
    with pytest.raises(Impossible, match="not in this campaign"):
        propose(campaign, dogs, goliaths(stranger, "Outsiders"), pays=5)


def test_each_gang_speaks_only_for_itself(campaign, dogs, violets, stranger):
    with pytest.raises(PermissionDenied):
        propose(campaign, dogs, violets, user=violets.user, pays=5)
    offer = propose(campaign, dogs, violets, wants=5)
    with pytest.raises(PermissionDenied, match="Only Violet Static"):
        answer(offer_actions.accept_offer, dogs.user, offer)
    with pytest.raises(PermissionDenied, match="Only Slag Dogs"):
        answer(offer_actions.withdraw_offer, violets.user, offer)
    with pytest.raises(Http404):
        answer(offer_actions.decline_offer, stranger, offer)


@pytest.mark.parametrize("action", [offer_actions.decline_offer, offer_actions.withdraw_offer])
def test_a_closed_offer_cannot_be_accepted_until_that_is_undone(
    campaign, arbiter, dogs, violets, action
):
    offer = propose(campaign, dogs, violets, pays=5)
    closed = answer(
        action, violets.user if action is offer_actions.decline_offer else dogs.user, offer
    )
    with pytest.raises(Impossible, match="already been"):
        answer(offer_actions.accept_offer, violets.user, offer)
    take_back(arbiter, closed)
    answer(offer_actions.accept_offer, violets.user, offer)
    assert purses(dogs, violets) == [465, 605]


def test_a_player_takes_back_their_own_offer(campaign, dogs, violets):
    propose(campaign, dogs, violets, pays=5)
    take_back(dogs.user, Event.objects.latest("id"))
    assert not Offer.objects.exists()


def test_leaving_frees_captives_and_withdraws_offers(campaign, dogs, violets, wren):
    propose(campaign, violets, dogs, wren, pays=60)
    with write(call(dogs.user), "leave", [dogs.id, violets.id], campaign_id=campaign.id) as w:
        told = membership.disentangle(w, dogs.id) + membership.disentangle(w, violets.id)
        w.record("Left for a test.")
    assert told == ["Slag Dogs released Wren to Violet Static."]
    assert (violets.fighter("Wren").status, Offer.objects.get().status) == ("active", "withdrawn")


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("same_offer", [True, False])
def test_two_acceptances_at_once_pay_one_ransom(campaign, dogs, violets, wren, same_offer):
    first = propose(campaign, violets, dogs, wren, pays=60)
    second = first if same_offer else propose(campaign, dogs, violets, wren, wants=60)
    together = threading.Barrier(2)

    def accept(offer):
        try:
            user = offer.recipient.owner
            together.wait(timeout=20)
            return answer(offer_actions.accept_offer, user, offer).kind
        except Impossible:
            return "refused"
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(accept, [first, second])) == ["deal", "refused"]
    assert purses(dogs, violets) == [530, 540]
    assert_clean()
