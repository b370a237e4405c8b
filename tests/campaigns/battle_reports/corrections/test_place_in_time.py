"""A Stand-off's winner gains D6x10 credits, 2 Reputation and 1 Turf Size, and its loser D3x5
credits. A first meeting gives each 1 Reputation. Income is 10 credits for each point of Turf Size.
"""

from dataclasses import replace

import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse

from campaigns.battles.actions import battles, drafts, stories
from campaigns.fixtures import actions as fixture_actions
from campaigns.membership.actions import membership
from campaigns.models import Battle, Campaign, Draft, Fixture, Income, Standing, Territory
from campaigns.systems.turf_war import ending, labour, showdown
from campaigns.territories import actions as territory_actions
from gangs.actions import advancing, buying, by_hand, copy_archive_delete, hiring
from gangs.ledger import audit
from gangs.models import Event, Gang
from gangs.rules.problems import Impossible
from tests.campaigns.battles import fight, fought, injury, reward, side, with_dice
from tests.campaigns.cast import act, join, make_campaign, start_cycle
from tests.cast import call, goliaths, post
from tests.gangs.ledger.undoing import dependents, undo, undo_together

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


@pytest.fixture(autouse=True)
def _clean_audit(db):
    yield
    assert [line for gang in Gang.objects.all() for line in audit.differences(gang)] == []


@pytest.fixture
def short(arbiter, dogs, violets):
    """Its second cycle is the Apotheosis."""
    return make_campaign(arbiter, dogs, violets, cycle_count=2)


@pytest.mark.parametrize("territory", [None, DRINKING_HOLE, GAMBLING_DEN])
def test_applied_unchanged_it_gives_the_same_figures_in_the_same_cycle(
    client, short, arbiter, dogs, violets, territory
):
    battle = stand_off(short, dogs, violets, territory)
    start_cycle(short, arbiter, 2)
    violets.do(by_hand.adjust_gang, reason="A feat", credits=7, reputation=5)
    before = everything()
    for _ in range(2):
        undo(arbiter, battle)
        assert what_follows(client, arbiter, battle) == []
        battle = reapply(arbiter, battle)
        assert everything() == before


def test_a_new_winner_puts_income_and_standings_right(client, short, arbiter, dogs, violets):
    battle = stand_off(short, dogs, violets, DRINKING_HOLE)
    start_cycle(short, arbiter, 2)
    assert amounts(dogs) == (470 + 30 + 20 + 40, 4, 2)
    undo(arbiter, battle)
    swap_winner(arbiter, battle, violets, dogs)
    lines = what_follows(client, arbiter, battle)
    assert (
        "Income for cycle 2: Slag Dogs drew 60 and is due 10, so it gives back 50 credits." in lines
    )
    assert (
        "Income for cycle 2: Violet Static drew 10 and is due 20, so it is paid 10 credits."
        in lines
    )
    reapply(arbiter, battle)
    assert (amounts(dogs), amounts(violets)) == ((490, 2, 1), (650, 4, 2))
    kept = Standing.objects.order_by("rating").values_list(
        "wealth", "reputation", "turf_size", "won"
    )
    assert list(kept) == [(400 + 630, 4, 2, 1), (530 + 480, 2, 1, 0)]


def test_it_can_be_corrected_back_and_forth_over_several_cycles(campaign, arbiter, dogs, violets):
    battle = stand_off(campaign, dogs, violets)
    for number in (2, 3, 4):
        start_cycle(campaign, arbiter, number)
    before = everything()
    for winner, loser, credits in ((violets, dogs, 470 + 10 + 30), (dogs, violets, 470 + 30 + 60)):
        undo(arbiter, battle)
        swap_winner(arbiter, battle, winner, loser)
        battle = reapply(arbiter, battle)
        assert dogs.gang.credits == credits
    assert everything() == before


def test_a_second_correction_allows_for_the_first(arbiter, stranger, dogs, violets):
    rats = goliaths(stranger, "Sump Rats")
    campaign = make_campaign(arbiter, dogs, violets, rats)
    first = stand_off(campaign, dogs, violets)
    start_cycle(campaign, arbiter, 2)
    undo(arbiter, first)
    swap_winner(arbiter, first, violets, dogs)
    reapply(arbiter, first)
    second = stand_off(campaign, rats, dogs)
    start_cycle(campaign, arbiter, 3)
    before = everything()
    undo(arbiter, second)
    reapply(arbiter, second)
    assert everything() == before


def test_a_death_reaches_the_kept_rating(short, arbiter, dogs, violets):
    battle = stand_off(short, dogs, violets, crew=2)
    start_cycle(short, arbiter, 2)
    violets.do(hiring.hire, fighter_type="ganger")
    undo(arbiter, battle)
    draft = draft_of(battle)
    won, lost = draft.report.sides
    report = replace(draft.report, sides=(won, replace(lost, crew=(fought("Nettle", "out"),))))
    drafts.tell_outcome(call=call(arbiter), draft_id=draft.id, report=report)
    drafts.roll_dice(call=with_dice(arbiter, {injury("Nettle"): 66}), draft_id=draft.id)
    reapply(arbiter, battle)
    assert Standing.objects.get(membership__gang=violets.id).rating == 400 - 55


def test_a_battle_of_the_apotheosis_keeps_its_stakes(short, arbiter, dogs, violets):
    violets.do(by_hand.adjust_gang, reason="A feat", reputation=2, turf_size=2)
    start_cycle(short, arbiter, 2)
    battle = stand_off(short, dogs, violets)
    assert (dogs.gang.reputation, violets.gang.turf_size) == (5, 2)
    act(ending.call_showdown, short, arbiter)
    dogs.do(by_hand.adjust_gang, reason="No longer the lesser name", reputation=9)
    before = everything()
    undo(arbiter, battle)
    reapply(arbiter, battle)
    assert everything() == before


@pytest.fixture
def finals(arbiter, stranger, dogs, violets):
    """The Sump Rats lead, and the winner of the one battle joins them in the Showdown."""
    rats = goliaths(stranger, "Sump Rats")
    rats.do(by_hand.adjust_gang, reason="A feat", reputation=9)
    campaign = make_campaign(arbiter, dogs, violets, rats, cycle_count=2)
    battle = stand_off(campaign, dogs, violets, crew=2)
    start_cycle(campaign, arbiter, 2)
    act(ending.call_showdown, campaign, arbiter)
    assert showdown.finalists(campaign) == [rats.id, dogs.id]
    return campaign, battle, rats


def test_the_finalists_follow_a_new_winner(client, finals, arbiter, dogs, violets):
    campaign, battle, rats = finals
    undo(arbiter, battle)
    swap_winner(arbiter, battle, violets, dogs)
    assert what_follows(client, arbiter, battle)[-1] == (
        "The Showdown: its finalists become Sump Rats and Violet Static, "
        "in place of Sump Rats and Slag Dogs."
    )
    reapply(arbiter, battle)
    assert showdown.finalists(campaign) == [rats.id, violets.id]


def test_a_title_won_by_the_wrong_finalists_is_open_again(finals, arbiter, dogs, violets):
    campaign, battle, rats = finals
    undo(arbiter, battle)
    final = stand_off(campaign, rats, dogs)
    assert Campaign.objects.get().overlord_name == "Sump Rats"
    swap_winner(arbiter, battle, violets, dogs)
    correction = reapply(arbiter, battle)
    assert Campaign.objects.values_list("stage", "overlord_name").get() == ("showdown", "")
    assert not Battle.objects.get(id=draft_of(final).id).showdown
    undo(arbiter, correction)
    assert Campaign.objects.get().overlord_name == "Sump Rats"


def test_a_past_showdown_still_says_what_it_was(client, finals, arbiter, dogs):
    campaign, _, rats = finals
    final = draft_of(stand_off(campaign, rats, dogs))
    act(ending.begin_another_war, campaign, arbiter, length=2)
    client.force_login(arbiter)
    assert "Sump Rats took the title of Overlord" in client.get(final.get_absolute_url()).text
    for route, query in (("campaign-battles", {}), ("campaign-summary", {"cycle": 2})):
        assert (
            client.get(reverse(route, args=[campaign.id]), query).text.count("The Showdown ·") == 1
        )


def test_later_battles_that_went_with_it_come_back_in_order(campaign, arbiter, dogs, violets):
    first = stand_off(campaign, dogs, violets)
    start_cycle(campaign, arbiter, 2)
    second = stand_off(campaign, violets, dogs)
    start_cycle(campaign, arbiter, 3)
    before = everything()
    assert dependents(arbiter, first) == [second]
    undo(arbiter, first, second)
    with pytest.raises(Impossible, match="fought before this battle"):
        reapply(arbiter, second)
    assert not any("Income" in line for line in reapply(arbiter, first).details)
    reapply(arbiter, second)
    assert everything() == before


def test_income_drawn_after_the_battle_is_that_of_its_own_cycle(arbiter, dogs, violets):
    campaign = make_campaign(arbiter, dogs, violets, income_after_battle=True)
    start_cycle(campaign, arbiter, 2)
    battle = stand_off(campaign, dogs, violets)
    start_cycle(campaign, arbiter, 3)
    dogs.do(by_hand.adjust_gang, reason="A feat", turf_size=4)
    before = everything()
    undo(arbiter, battle)
    reapply(arbiter, battle)
    assert everything() == before
    assert set(Income.objects.values_list("cycle", "credits")) == {(2, 10)}


def test_a_territory_that_was_worked_stays_worked(short, arbiter, dogs, violets):
    battle = stand_off(short, dogs, violets, GAMBLING_DEN)
    start_cycle(short, arbiter, 2)
    idled = dogs.do(labour.leave_idle, territory_id=Territory.objects.get().id)
    undo(arbiter, battle, idled)
    reapply(arbiter, battle)
    assert Territory.objects.values_list("paid_in", "due").get() == (2, False)


def test_undoing_the_cycle_after_a_correction_pays_nothing_twice(short, arbiter, dogs, violets):
    battle = stand_off(short, dogs, violets, DRINKING_HOLE)
    cycle = start_cycle(short, arbiter, 2)
    undo(arbiter, battle)
    correction = reapply(arbiter, battle)
    undo(arbiter, cycle, correction)
    reapply(arbiter, battle)
    start_cycle(short, arbiter, 2)
    assert amounts(dogs) == (470 + 30 + 20 + 40, 4, 2)


def test_a_battle_whose_cycle_was_undone_is_reported_afresh(campaign, arbiter, dogs, violets):
    cycle = start_cycle(campaign, arbiter, 2)
    battle = stand_off(campaign, dogs, violets)
    undo_together(arbiter, cycle)
    start_cycle(campaign, arbiter, 2)
    reapply(arbiter, battle)
    assert (Battle.objects.get().cycle.number, dogs.gang.credits) == (2, 470 + 10 + 30)


def test_discarding_it_takes_it_out_of_income_and_standings(short, arbiter, dogs, violets):
    battle = stand_off(short, dogs, violets)
    start_cycle(short, arbiter, 2)
    undo(arbiter, battle)
    drafts.discard_report(call=call(arbiter), draft_id=draft_of(battle).id)
    assert amounts(dogs) == (480, 1, 1)
    assert set(Standing.objects.values_list("reputation", "turf_size", "won", "lost")) == {
        (1, 1, 0, 0)
    }


def test_a_gang_that_spent_its_income_is_told_of_the_debt(client, short, arbiter, dogs, violets):
    battle = stand_off(short, dogs, violets, DRINKING_HOLE)
    start_cycle(short, arbiter, 2)
    dogs.do(by_hand.adjust_gang, reason="A wager", credits=-530)
    undo(arbiter, battle)
    swap_winner(arbiter, battle, violets, dogs)
    assert what_follows(client, arbiter, battle)[-1] == "That leaves Slag Dogs 40 credits in debt."


def test_it_leaves_a_later_fixture_to_be_fought(campaign, arbiter, dogs, violets):
    battle = stand_off(campaign, dogs, violets)
    act(
        fixture_actions.challenge, campaign, dogs.user, proposer_id=dogs.id, recipient_id=violets.id
    )
    undo(arbiter, battle)
    reapply(arbiter, battle)
    assert Fixture.objects.unfought().count() == 1


def test_a_new_game_does_not_take_over_a_correction(short, arbiter, dogs, violets):
    battle = stand_off(short, dogs, violets)
    start_cycle(short, arbiter, 2)
    undo(arbiter, battle)
    stand_off(short, violets, dogs, crew=1)
    reapply(arbiter, battle)
    assert list(Battle.objects.order_by("reported").values_list("cycle__number", flat=True)) == [
        1,
        2,
    ]


def test_the_page_says_how_when_a_gang_has_left(client, short, arbiter, dogs, violets):
    battle = stand_off(short, dogs, violets)
    start_cycle(short, arbiter, 2)
    act(membership.leave, short, violets.user, gang_id=violets.id)
    client.force_login(arbiter)
    address, undoing = draft_of(battle).get_absolute_url(), reverse("undo", args=[battle.ref])
    page = client.get(address).text
    assert ("Its player rejoins" in page, undoing in page) == (True, False)
    join(short, violets)
    before = everything()
    assert undoing in client.get(address).text
    post(client, undoing)
    reapply(arbiter, battle)
    assert everything() == before
    act(membership.leave, short, violets.user, gang_id=violets.id)
    violets.do(copy_archive_delete.delete_gang, name="Violet Static")
    assert "Violet Static has been deleted" in client.get(address).text


def test_a_story_is_edited_without_undoing_anything(client, short, arbiter, dogs, violets):
    battle = stand_off(short, dogs, violets)
    address, before = reverse("battle-story", args=[draft_of(battle).id]), everything()
    for player, story in ((dogs, "We won."), (violets, "They cheated.")):
        client.force_login(player.user)
        post(client, address, story=story, was="")
    both = "We won.\n\nThey cheated."
    assert (Battle.objects.get().story, everything()) == (both, before)
    undo(arbiter, battle)
    reapply(arbiter, battle)
    assert Battle.objects.get().story == both
    undo(violets.user, Event.objects.filter(kind="story").latest("id"))
    assert Battle.objects.get().story == "We won."


def test_a_story_cannot_be_undone_while_its_battle_is_reopened(short, arbiter, dogs, violets):
    battle = stand_off(short, dogs, violets)
    told = stories.edit_story(call=call(arbiter), battle_id=draft_of(battle).id, story="Soot.")
    undo(arbiter, battle)
    with pytest.raises(Impossible, match="battle has been deleted"):
        undo(arbiter, told)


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
