"""A corrected battle keeps its cycle and stakes, and puts right what was reckoned from it."""

from dataclasses import replace

import pytest
from django.urls import reverse

from campaigns.battles.actions import drafts, stories
from campaigns.fixtures import actions as fixture_actions
from campaigns.membership.actions import membership
from campaigns.models import Battle, Campaign, Fixture, Income, Standing, Territory
from campaigns.systems.turf_war import ending, labour, showdown
from gangs.actions import by_hand, copy_archive_delete, hiring
from gangs.models import Event
from gangs.rules.problems import Impossible
from tests.campaigns.battle_reports.corrections.stand_offs import (
    DRINKING_HOLE,
    GAMBLING_DEN,
    amounts,
    draft_of,
    everything,
    reapply,
    stand_off,
    swap_winner,
    what_follows,
)
from tests.campaigns.battles import fought, injury, with_dice
from tests.campaigns.cast import act, join, make_campaign, start_cycle
from tests.cast import call, goliaths, post
from tests.gangs.ledger.undoing import dependents, undo, undo_together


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
