import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaigns.fixtures import actions as fixture_actions
from campaigns.models import Fixture, Offer
from campaigns.offers import actions as offer_actions
from campaigns.territories import actions as territory_actions
from tests.campaigns.cast import fight
from tests.campaigns.deals import answer, newcomer, propose
from tests.campaigns.turf import by_arbiter, grant
from tests.cast import call, post


def read(client, user, route, *args):
    client.force_login(user)
    return client.get(reverse(route, args=args)).text


def test_both_gangs_link_to_the_board_which_offers_each_its_own_moves(
    client, campaign, dogs, violets
):
    fight(campaign, dogs, violets, captive="Wren")
    moves = ["Offer a ransom", "Plan a rescue", "Name a ransom", "Release", "Sell to the Guilders"]

    def offered(player):
        board = read(client, player.user, "captives", campaign.id)
        return [move for move in moves if f">{move}" in board]

    for player in (dogs, violets):
        assert reverse("captives", args=[campaign.id]) in read(
            client, player.user, "gang", player.id
        )
    assert (offered(violets), offered(dogs)) == (moves[:2], moves[2:4])
    fight(campaign, dogs, violets)
    assert (offered(violets), offered(dogs)) == (moves[:2], moves[2:])


def test_the_sale_page_shows_the_price_and_sells(client, campaign, dogs, violets):
    fight(campaign, dogs, violets, captive="Wren")
    route = campaign.id, violets.fighter("Wren").id
    assert "cannot be sold until" in read(client, dogs.user, "captive-sale", *route)
    fight(campaign, dogs, violets)
    assert "Sell for 25 credits" in read(client, dogs.user, "captive-sale", *route)
    post(client, reverse("captive-sell", args=route), seller_id=dogs.fighter("Hask").id)
    assert violets.fighter("Wren").status == "sold"


def test_an_offer_for_a_captive_who_has_gone_cannot_be_accepted(client, campaign, dogs, violets):
    fight(campaign, dogs, violets, captive="Wren")
    wren = violets.fighter("Wren").id
    mean, fair = (propose(campaign, violets, dogs, wren, pays=pays) for pays in (5, 50))
    accept = reverse("offer-accept", args=[campaign.id, mean.id])
    assert accept in read(client, dogs.user, "offers", campaign.id)
    answer(offer_actions.accept_offer, dogs.user, fair)
    page = read(client, dogs.user, "offers", campaign.id)
    assert (accept in page, "Out of date" in page, "Decline" in page) == (False, True, True)


def test_an_offer_that_is_out_of_date_waits_for_no_answer(client, campaign, arbiter, dogs, violets):
    fight(campaign, dogs, violets, captive="Wren")
    mine = grant(campaign, violets, "mine-workings")
    propose(campaign, violets, dogs, violets.fighter("Wren").id, mine)

    def counted():
        return [
            "An offer to Slag Dogs has no answer"
            in read(client, arbiter, "cycle-next", campaign.id),
            "has no answer" in read(client, arbiter, "campaign-archive", campaign.id),
            "An offer is on the table" in read(client, dogs.user, "captives", campaign.id),
        ]

    assert counted() == [True] * 3
    by_arbiter(campaign, territory_actions.move, territory_id=mine)
    assert counted() == [False] * 3


def test_others_see_an_offer_only_once_it_is_accepted(client, campaign, arbiter, dogs, violets):
    third = newcomer(campaign).user
    offer = propose(campaign, dogs, violets, pays=77, note="<b>Take it</b>")
    for user in (violets.user, arbiter):
        page = read(client, user, "offers", campaign.id)
        assert "77 credits" in page
        assert "&lt;b&gt;Take it" in page
    assert "77 credits" not in read(client, third, "offers", campaign.id)
    answer(offer_actions.accept_offer, violets.user, offer)
    assert "77 credits" in read(client, third, "offers", campaign.id)


def test_a_double_click_accepts_once_with_no_error(client, campaign, dogs, violets):
    offer = propose(campaign, dogs, violets, pays=70)
    client.force_login(violets.user)
    url = reverse("offer-accept", args=[campaign.id, offer.id])
    assert [post(client, url, token="same").status_code for _ in range(2)] == [302, 302]
    assert violets.gang.credits == 670


@pytest.mark.parametrize(
    "bad",
    [{"pays": "lots"}, {"pays": 10**12}, {"things": "?"}, {"note": "\0"}, {"recipient_id": "x"}],
)
def test_a_bad_offer_is_refused(client, campaign, dogs, violets, bad):
    client.force_login(dogs.user)
    data = {"proposer_id": dogs.id, "recipient_id": violets.id, "pays": 5} | bad
    assert post(client, reverse("offer-make", args=[campaign.id]), **data).status_code == 422
    assert not Offer.objects.exists()


def test_the_pages_take_no_more_queries_as_they_fill(client, campaign, arbiter, dogs):
    client.force_login(arbiter)
    counts = []
    for name in ("Cinders", "Embers"):
        other = newcomer(campaign, name)
        gangs = {"campaign_id": campaign.id, "proposer_id": dogs.id, "recipient_id": other.id}
        fixture_actions.challenge(call=call(dogs.user), **gangs)
        fight(campaign, dogs, other, captive="Wren")
        fixture_actions.challenge(call=call(dogs.user), **gangs)
        propose(campaign, other, dogs, other.fighter("Wren").id, pays=5)
        with CaptureQueriesContext(connection) as queries:
            for route in ("captives", "offers", "fixtures"):
                assert name in client.get(reverse(route, args=[campaign.id])).text
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_challenge_can_be_accepted_from_its_page(client, campaign, arbiter, dogs, violets):
    gangs = {"campaign_id": campaign.id, "proposer_id": dogs.id, "recipient_id": violets.id}
    fixture_actions.challenge(call=call(dogs.user), **gangs)
    accept = reverse("fixture-accept", args=[campaign.id, Fixture.objects.get().id])
    for user, offered in ((violets.user, True), (arbiter, True), (dogs.user, False)):
        assert (accept in read(client, user, "fixtures", campaign.id)) is offered
    assert "has not answered a challenge" in read(client, arbiter, "cycle-next", campaign.id)
