"""Short ways to set up a third gang, a stash and offers."""

from campaigns.models import Offer
from campaigns.offers import actions as offer_actions
from gangs.actions import equipment
from gangs.ledger import audit
from gangs.models import Gang
from tests.campaigns.cast import join
from tests.cast import call, eschers, make_user


def newcomer(campaign, name="Cinders"):
    player = eschers(make_user(name.lower()), name)
    join(campaign, player)
    return player


def stashed(player, key):
    player.do(equipment.move, item_id=player.item(key).id)
    return player.item(key).id


def propose(campaign, proposer, recipient, *things, user=None, **terms):
    offer_actions.make_offer(
        call=call(user or proposer.user),
        campaign_id=campaign.id,
        proposer_id=proposer.id,
        recipient_id=recipient.id,
        things=things,
        **terms,
    )
    return Offer.objects.latest("made")


def answer(action, user, offer):
    return action(call=call(user), campaign_id=offer.campaign_id, offer_id=offer.id)


def assert_clean():
    assert [line for gang in Gang.objects.all() for line in audit.differences(gang)] == []
