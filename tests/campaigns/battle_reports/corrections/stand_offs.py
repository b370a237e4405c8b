"""A Stand-off's winner gains D6x10 credits, 2 Reputation and 1 Turf Size, and its loser D3x5
credits. A first meeting gives each 1 Reputation. Income is 10 credits for each point of Turf Size.
"""

from dataclasses import replace

from django.urls import reverse

from campaigns.battles.actions import battles, drafts
from campaigns.models import Battle, Campaign, Draft, Income, Standing, Territory
from gangs.models import Gang
from tests.campaigns.battles import fight, fought, reward, side, with_dice
from tests.cast import call

DRINKING_HOLE, GAMBLING_DEN = 41, 61


def dice(winner, loser, territory=None):
    """The winner gets 30 credits and the loser 10."""
    rolls = {reward(winner, "stand-off", 0): 3, reward(loser, "stand-off", 2): 2}
    return rolls | {
        f"find-{winner.id}": 6 if territory else 1,
        f"territory-{winner.id}": territory or 11,
    }


def stand_off(campaign, winner, loser, territory=None, crew=0):
    sides = [side(each, fought_by(each, crew), won=each is winner) for each in (winner, loser)]
    rolls = dice(winner, loser, territory)
    return fight(campaign, winner.user, *sides, scenario="stand-off", rolls=rolls)


def fought_by(player, number):
    return replace(fought("Zoë"), fighter_id=player.state.members[number].id)


def draft_of(event):
    return Draft.objects.get(id=next(c["id"] for c in event.changes if "battle" in c["model"]))


def swap_winner(user, event, winner, loser):
    draft = draft_of(event)
    sides = tuple(replace(each, won=each.gang_id == winner.id) for each in draft.report.sides)
    drafts.tell_outcome(
        call=call(user), draft_id=draft.id, report=replace(draft.report, sides=sides)
    )
    drafts.roll_dice(call=with_dice(user, dice(winner, loser)), draft_id=draft.id)


def reapply(user, event):
    return battles.apply_report(call=call(user), draft_id=draft_of(event).id)


def what_follows(client, user, event):
    client.force_login(user)
    page = client.get(reverse("battle-preview", args=[draft_of(event).id]))
    assert all(line.split(":")[0] in page.text for line in page.context["preview"].sequel.lines)
    return page.context["preview"].sequel.lines


def amounts(player):
    gang = player.gang
    return gang.credits, gang.reputation, gang.turf_size


def everything():
    """Every figure that a battle can reach."""
    figures = ("rating", "wealth", "reputation", "turf_size")
    return (
        list(Gang.objects.order_by("name").values_list("credits", *figures)),
        sorted(Income.objects.values_list("gang", "cycle", "credits")),
        sorted(
            Standing.objects.values_list("cycle", "membership", *figures, "won", "lost", "kills")
        ),
        sorted(Territory.objects.values_list("holder", "key", "paid_in", "due")),
        sorted(Battle.objects.values_list("id", "cycle", "reported", "reporter_name", "showdown")),
        list(Campaign.objects.values_list("cycle", "stage", "overlord_name")),
    )
