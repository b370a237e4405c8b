"""Short ways to give a gang a territory."""

from campaigns.models import Territory
from campaigns.territories import actions as territory_actions
from gangs.ledger import audit, undo
from gangs.models import Gang
from tests.cast import call


def by_arbiter(campaign, action, rolls=None, **arguments):
    arbiter = campaign.arbiters.get().user
    return action(call=call(arbiter, **(rolls or {})), campaign_id=campaign.id, **arguments)


def grant(campaign, player, key):
    return by_arbiter(campaign, territory_actions.grant, key=key, gang_id=player.id).changes[0][
        "id"
    ]


def holder_of(territory_id):
    return Territory.objects.get(id=territory_id).holder_id


def take_back(user, event, *dependents):
    """Undoes it, and checks every gang against its history."""
    undo.undo(call=call(user), ref=event.ref, also=[each.ref for each in dependents])
    assert [fault for gang in Gang.objects.all() for fault in audit.differences(gang)] == []
