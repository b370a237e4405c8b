import pytest
from django.core.exceptions import PermissionDenied

from campaigns.captives.actions import guilders
from campaigns.models import Capture
from gangs.rules.problems import Impossible, Refused
from tests.campaigns.cast import fight
from tests.campaigns.deals import assert_clean, newcomer
from tests.campaigns.turf import grant, take_back
from tests.cast import call


@pytest.fixture
def sell(campaign, dogs, violets):
    """Slag Dogs have just taken Nettle, who is worth 55 with her lasgun."""
    fight(campaign, dogs, violets, captive="Nettle")

    def sell(user=dogs.user, by="Hask", override="", **rolls):
        return guilders.sell_captive(
            call=call(user, override, **rolls),
            campaign_id=campaign.id,
            fighter_id=violets.fighter("Nettle").id,
            seller_id=dogs.fighter(by).id if by else "",
        )

    return sell


@pytest.fixture
def met_again(campaign, dogs, violets, sell):
    fight(campaign, dogs, violets)


def test_no_sale_until_the_same_two_gangs_have_met_again(campaign, arbiter, dogs, violets, sell):
    fight(campaign, dogs, newcomer(campaign))
    with pytest.raises(Refused, match="until Violet Static has fought Slag Dogs again") as refusal:
        sell(override="I want to")
    assert not refusal.value.may_override
    assert sell(arbiter, override="They never turn up").overruled


def test_a_sale_pays_half_to_the_nearest_five_and_spends_the_action(dogs, violets, sell, met_again):
    before = dogs.gang.credits
    assert sell().text == "Slag Dogs sold Nettle of Violet Static to the Guilders for 30 credits."
    assert (dogs.gang.credits - before, dogs.fighter("Hask").has_action) == (30, False)
    assert (violets.fighter("Nettle").status, Capture.objects.get().ending) == ("sold", "sold")
    assert (violets.gang.rating, violets.state.stash) == (345, ())
    with pytest.raises(Impossible, match="no longer held"):
        sell(by="Brakk")
    assert_clean()


@pytest.mark.parametrize("seller", ["", "Dreg"])
def test_a_sale_takes_a_post_battle_action(sell, met_again, seller):
    with pytest.raises(Refused, match="post-battle action"):
        sell(by=seller)


def test_only_the_captor_sells(violets, sell, met_again):
    with pytest.raises(PermissionDenied):
        sell(violets.user)


def test_the_captors_guilder_contact_gets_the_full_value(campaign, dogs, sell, met_again):
    grant(campaign, dogs, "guilder-contact")
    event = sell()
    assert ("for 55 credits" in event.text, event.rolls) == (True, [])


@pytest.mark.parametrize(("roll", "status", "rating"), [(3, "sold", 345), (4, "active", 400)])
def test_the_captives_guilder_contact_sends_them_home_on_four(
    campaign, dogs, violets, sell, met_again, roll, status, rating
):
    grant(campaign, violets, "guilder-contact")
    before = dogs.gang.credits
    sell(**{"return": roll})
    assert (violets.fighter("Nettle").status, violets.gang.rating) == (status, rating)
    assert dogs.gang.credits - before == 30


def test_an_arbiter_undoes_a_sale(arbiter, dogs, violets, sell, met_again):
    before, event = dogs.gang.credits, sell()
    with pytest.raises(PermissionDenied):
        take_back(dogs.user, event)
    take_back(arbiter, event)
    assert (dogs.gang.credits, violets.fighter("Nettle").captor_id) == (before, dogs.id)
    assert sell().kind == "sale"
