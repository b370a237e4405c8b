"""What else has happened between a battle and its correction."""

from dataclasses import replace

import pytest
from django.core.exceptions import PermissionDenied

from campaigns.battles.actions import drafts
from campaigns.membership.actions import membership
from campaigns.models import Battle
from campaigns.territories import actions as territory_actions
from gangs.actions import advancing, buying, by_hand, copy_archive_delete, hiring
from gangs.models import Event
from gangs.rules.problems import Impossible
from tests.campaigns.battle_reports.corrections.stand_offs import (
    amounts,
    draft_of,
    everything,
    reapply,
    stand_off,
    swap_winner,
    what_follows,
)
from tests.campaigns.battles import fight, fought, injury, side, with_dice
from tests.campaigns.cast import act, start_cycle
from tests.cast import call
from tests.gangs.ledger.undoing import dependents, undo, undo_together


def test_later_play_is_put_back_with_its_dice(client, short, arbiter, dogs, violets):
    dogs.arrange("Dreg", xp=5)
    dogs.arrange(credits=35)
    battle = stand_off(short, dogs, violets, crew=2)
    rolled = dogs.do(advancing.roll_for_ganger, fighter_id=dogs.fighter("Dreg").id)
    dogs.do(hiring.hire, fighter_type="ganger", name="Newt")
    start_cycle(short, arbiter, 2)
    before = everything(), dogs.sheet
    for _ in range(2):
        undo_together(arbiter, battle)
        assert [line[:9] for line in what_follows(client, arbiter, battle)] == ["Put back:"] * 2
        battle = reapply(arbiter, battle)
        assert (everything(), dogs.sheet) == before
    again = Event.objects.standing().get(place=rolled.id)
    assert again.rolls == rolled.rolls
    with pytest.raises(PermissionDenied, match="site's dice"):
        undo(dogs.user, again)


def test_later_play_that_no_longer_fits_is_named(client, short, arbiter, dogs, violets):
    dogs.arrange(credits=35)
    battle = stand_off(short, dogs, violets)
    dogs.do(by_hand.adjust_xp, fighter_id=dogs.fighter("Brakk").id, amount=3)
    dogs.do(hiring.hire, fighter_type="ganger", name="Newt")
    undo_together(arbiter, battle)
    swap_winner(arbiter, battle, violets, dogs)
    kept, lost = what_follows(client, arbiter, battle)
    assert kept.startswith("Put back: ")
    assert lost == "Stays undone, as it no longer fits: Hired Newt (Ganger) for 60 credits."
    reapply(arbiter, battle)
    # Brakk took part, and no longer led the winners.
    assert (dogs.gang.credits, dogs.fighter("Brakk").xp) == (35 + 10, 1 + 3)


def test_a_later_battle_that_stands_is_allowed_for(campaign, arbiter, dogs, violets):
    sides = side(dogs, "Dreg", won=True), side(violets, fought("Nettle", "out"))
    battle = fight(campaign, arbiter, *sides, rolls={injury("Nettle"): 12})
    sides = side(dogs, "Tusk", won=True), side(violets, fought("Quill", "out"))
    fight(campaign, arbiter, *sides, rolls={injury("Quill"): 41})
    violets.do(buying.buy, item="autogun", fighter_id=violets.fighter("Nettle").id)
    undo(arbiter, battle)
    drafts.roll_dice(call=with_dice(arbiter, {injury("Nettle"): 41}), draft_id=draft_of(battle).id)
    reapply(arbiter, battle)
    # Nettle has since missed her battle, and Quill has not.
    assert [bool(violets.fighter(name).recovery) for name in ("Nettle", "Quill")] == [False, True]
    assert Battle.objects.get(id=draft_of(battle).id).sides.last().crew_rating == 55


def test_gangs_meet_for_the_first_time_only_once(campaign, arbiter, dogs, violets):
    battle = stand_off(campaign, dogs, violets)
    start_cycle(campaign, arbiter, 2)
    undo(arbiter, battle)
    stand_off(campaign, dogs, violets, crew=1)
    reapply(arbiter, battle)
    assert violets.gang.reputation == 2


def test_only_an_arbiter_strikes_a_battle_out_and_that_is_for_good(short, arbiter, dogs, violets):
    battle = stand_off(short, dogs, violets)
    reversal, draft = undo(arbiter, battle), draft_of(battle)
    with pytest.raises(PermissionDenied, match="applied before"):
        drafts.discard_report(call=call(violets.user), draft_id=draft.id)
    drafts.discard_report(call=call(arbiter), draft_id=draft.id)
    for event in (reversal, Event.objects.get(kind="struck-out")):
        with pytest.raises(Impossible):
            undo(arbiter, event)


def test_a_deleted_opponent_costs_no_first_meeting(short, arbiter, dogs, violets):
    battle = stand_off(short, dogs, violets)
    undo(arbiter, battle)
    act(membership.leave, short, violets.user, gang_id=violets.id)
    violets.do(copy_archive_delete.delete_gang, name="Violet Static")
    reapply(arbiter, battle)
    assert amounts(dogs) == (500, 4, 2)


def test_a_cycle_that_paid_a_granted_territory_goes_with_the_grant(short, arbiter, dogs):
    granted = act(territory_actions.grant, short, arbiter, key="drinking-hole", gang_id=dogs.id)
    cycle = start_cycle(short, arbiter, 2)
    assert dependents(arbiter, granted) == [cycle]


def test_a_story_typed_on_a_reopened_report_outlasts_a_redo(short, arbiter, dogs, violets):
    battle = stand_off(short, dogs, violets)
    reversal, draft = undo(arbiter, battle), draft_of(battle)
    report = replace(draft.report, story="Soot.")
    drafts.tell_outcome(call=call(arbiter), draft_id=draft.id, report=report)
    undo(arbiter, reversal), undo(arbiter, battle)
    assert draft_of(battle).report.story == "Soot."
