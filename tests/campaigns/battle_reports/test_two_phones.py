"""Two players on one report, or on one game, never lose each other's work."""

import pytest
from django.urls import reverse

from campaigns.membership.actions import membership
from campaigns.models import Battle, Draft
from campaigns.tracker import actions as tracker_actions
from config.accounts import delete_account
from gangs.actions import copy_archive_delete
from gangs.ledger import audit
from tests.campaigns.battle_reports.test_report_together import Phone, crews, out, phones
from tests.campaigns.battles import fight, id_of, injury, side
from tests.campaigns.cast import act, start_cycle
from tests.cast import call, post

__all__ = ["phones"]


def rolls():
    return {key: (roll.shows, roll.by_site) for key, roll in Draft.objects.get().rolls.items()}


def notices(response):
    return " ".join(str(message) for message in response.context["messages"])


def test_the_outcome_opens_on_my_side_and_an_arbiters_on_both(phones, arbiter):
    page = phones[0].get("outcome").text
    assert (f"fate-{id_of('Dreg')}" in page, f"fate-{id_of('Wren')}" in page) == (True, False)
    assert f'action="{phones[0].url("outcome", "mine")}"' in page
    assert f"fate-{id_of('Wren')}" in Phone(arbiter).get("outcome").text


@pytest.mark.parametrize(("opened", "scope"), [(True, ""), (True, "all"), (False, "all")])
def test_the_site_rolls_for_the_opponent_only_when_told_to(phones, opened, scope):
    one, other = phones
    one.post("outcome", out("Dreg") | out("Wren"), side="all", winner=0)
    if opened:
        other.get("dice")
    one.post("dice", side=scope)
    assert (injury("Dreg") in rolls(), injury("Wren") in rolls()) == (True, False)
    assert "left for its player" in notices(one.get("dice"))
    one.post("dice", side=scope, for_them="on")
    assert rolls()[injury("Wren")][1]


@pytest.mark.parametrize("live", [{}, {"live": "on"}], ids=["sent", "as typed"])
def test_dice_that_come_too_late_are_named_and_the_rest_are_kept(phones, live):
    one, other = phones
    one.post("outcome", out("Wren"), winner=0)
    one.post("dice", for_them="on")
    site = rolls()[injury("Wren")][0]
    one.post("outcome", out("Wren") | out("Moth"), winner=0)
    mine = 12 if site != 12 else 13
    typed = {f"roll-{injury(name)}": mine for name in ("Wren", "Moth", "Quill")}
    reply = other.post("dice", typed | live, side="mine")
    said = reply.text if live else notices(other.get("dice"))
    assert f"your {mine} was not used, because the site had already rolled {site}" in said
    assert f"Your {mine} was not used: the report no longer calls for that roll" in said
    assert rolls()[injury("Moth")] == (mine, False)


def test_a_roll_that_the_other_has_just_typed_is_not_overwritten_unseen(phones):
    one, other = phones
    key = injury("Wren")
    one.post("outcome", out("Wren"), winner=0)
    other.post("dice", {f"roll-{key}": 52, f"was-{key}": ""})
    one.post("dice", {f"roll-{key}": 12, f"was-{key}": ""})
    assert "rival had just typed 52" in notices(one.get("dice"))
    assert rolls()[key] == (52, False)
    one.post("dice", {f"roll-{key}": 12, f"was-{key}": 52})
    one.post("dice", {f"roll-{key}": 13, f"was-{key}": ""})  # One's own slow page is no clash.
    assert rolls()[key] == (13, False)


def test_applying_for_a_player_who_is_still_filling_in_asks_first(phones):
    one, other = phones
    other.get("outcome")
    one.post("outcome", side="all", winner=0)
    page = one.get()
    assert "The player of Violet Static is still filling in their side" in page.text
    assert 'name="for_them" required' in page.text
    assert "still filling in" in one.confirm().text
    assert not Battle.objects.exists()
    one.post("apply", seen=page.context["preview"].digest, for_them="on")
    late = other.post("outcome", out("Wren"), side="mine", winner=0)
    assert "what you entered was not saved" in late.text


def test_once_both_have_saved_nobody_is_asked(phones):
    for phone in phones:
        phone.get("outcome")
        phone.post("outcome", side="mine", revision=1, winner=0)
    assert "Apply it for" not in phones[0].get().text
    phones[0].confirm()
    assert Battle.objects.exists()


def test_what_is_said_of_a_fighter_just_dropped_from_the_crew_is_not_lost(phones, dogs, violets):
    one, other = phones
    one.post("crews", crews(dogs) | {f"crew-{violets.id}": id_of("Zoë")})
    reply = other.post("outcome", out("Wren"), side="mine", revision=1, winner=0)
    assert "whether Wren took part" in reply.text


def start(phone, campaign, *players, **more):
    address = reverse("battle-new", args=[campaign.id])
    return post(phone.client, address, gang_ids=[player.id for player in players], ask="on", **more)


def test_a_game_that_the_opponent_has_reported_is_not_paid_twice(campaign, arbiter, dogs, violets):
    fight(campaign, dogs.user, side(dogs, "Brakk", won=True), side(violets, "Zoë"))
    start_cycle(campaign, arbiter, 2)
    page = start(Phone(violets.user), campaign, violets, dogs).text
    assert "was reported" in page
    assert f'href="{Battle.objects.get().get_absolute_url()}"' in page
    assert Draft.objects.count() == 1
    for _ in range(2):
        start(Phone(violets.user), campaign, violets, dogs, another="on")
    assert Draft.objects.unapplied().count() == 1


def test_whoever_reported_it_is_reminded(campaign, dogs, violets):
    fight(campaign, dogs.user, side(dogs, "Brakk", won=True), side(violets, "Zoë"))
    phone = Phone(dogs.user)
    start(phone, campaign, dogs, violets)
    assert "This report is for a second game" in phone.get("crews").text


def test_an_abandoned_draft_does_not_replace_an_agreed_scenario(phones, campaign, dogs, violets):
    terms = {"scenario": "looters", "attacker": violets.id}
    assert (
        "It has no scenario, not Looters" in start(phones[0], campaign, violets, dogs, **terms).text
    )
    start(phones[0], campaign, violets, dogs, another="on", **terms)
    old, new = Draft.objects.order_by("started")
    assert (old.report.scenario, new.report.playing("attacker").gang_id) == ("", violets.id)
    assert start(phones[1], campaign, dogs, violets, **terms).url == new.get_absolute_url()


def test_an_empty_draft_takes_the_agreed_scenario(campaign, dogs, violets):
    start(Phone(dogs.user), campaign, dogs, violets, scenario="ambush", attacker=dogs.id)
    start(Phone(dogs.user), campaign, violets, dogs, scenario="looters", attacker=violets.id)
    report = Draft.objects.get().report
    assert (report.scenario, report.playing("attacker").gang_id) == ("looters", violets.id)


def test_another_game_is_no_way_to_roll_again(phones, campaign, dogs, violets):
    phones[0].post("outcome", out("Dreg"), winner=0)
    phones[0].post("dice")
    reply = start(phones[0], campaign, dogs, violets, scenario="stand-off", another="on")
    assert ("ask an arbiter" in reply.text, Draft.objects.count()) == (True, 1)


def test_a_deleted_account_leaves_the_opponent_their_report(phones, dogs, violets):
    one, other = phones
    told = out("Zoë") | {f"by-{id_of('Zoë')}": id_of("Brakk")}
    other.post("outcome", told, side="mine", winner=0)
    told = out("Dreg") | {f"by-{id_of('Dreg')}": id_of("Wren"), "story": "Soot."}
    one.post("outcome", told, side="mine", winner=0)
    assert "Slag Dogs v Violet Static" in other.client.get(reverse("account-delete")).text
    delete_account.delete_account(violets.user)
    assert "Violet Static has been deleted" in one.get().text
    one.post("dice", {f"roll-{injury('Dreg')}": 12})
    one.confirm()
    # 1 XP for taking part, 1 for the enemy and 1 more for a Leader.
    assert (dogs.fighter("Brakk").xp, Battle.objects.get().story) == (3, "Soot.")
    assert audit.differences(dogs.gang) == []


def test_a_deleted_gang_leaves_the_opponent_what_was_tracked(phones, campaign, dogs, violets):
    draft = tracker_actions.begin(call=call(dogs.user), draft_id=Draft.objects.get().id)
    tap = {"draft_id": draft.id, "subject": id_of("Dreg")}
    tracker_actions.tap(call=call(dogs.user), kind="status", value="out", **tap)
    act(membership.leave, campaign, violets.user, gang_id=violets.id)
    assert "is unfinished" in phones[1].client.get(reverse("gang-delete", args=[violets.id])).text
    violets.do(copy_archive_delete.delete_gang, name="Violet Static")
    fallen = [c.fighter_id for _, c in Draft.objects.get().report.combatants() if c.fate == "out"]
    assert fallen == [id_of("Dreg")]


@pytest.mark.parametrize(
    ("scenario", "deeds", "answers", "fault"),
    [
        ("border-dispute", ["Brakk-defiler"], [], "for the enemy is not"),
        ("border-dispute", ["Brakk-defiler"], ["0-defiled"], "for the enemy is not"),
        ("border-dispute", ["Brakk-defiler", "Hask-defiler"], ["1-defiled"], "allows only 1"),
        ("border-dispute", ["Brakk-defiler"], ["1-defiled"], ""),
        ("sabotage", ["Brakk-wrecker"], [], "“The target was destroyed” is not"),
        ("sabotage", ["Brakk-wrecker", "Hask-wrecker"], ["destroyed"], "allows only 1"),
        ("sabotage", ["Brakk-wrecker"], ["destroyed"], ""),
        ("ambush", ["Wren-escaped"], [], "Wren, who ended the battle down"),
        ("ambush", ["Moth-escaped"], [], ""),
    ],
)
def test_answers_that_contradict_each_other_are_named(
    phones, dogs, violets, scenario, deeds, answers, fault
):
    phones[0].post("crews", crews(dogs, violets), scenario=scenario, attacker=0)
    ticks = [f"deed-{id_of(deed.split('-')[0])}-{deed.split('-')[1]}" for deed in deeds]
    ticks += [f"answer-{answer}" for answer in answers]
    reply = phones[0].post("outcome", dict.fromkeys(ticks, "on") | out("Wren"), winner=0)
    assert fault in reply.text
    assert Draft.objects.get().told == (not fault)


def test_discarding_the_other_players_work_asks_first_and_they_are_told(phones):
    one, other = phones
    address = other.url("outcome")
    other.post("outcome", out("Wren"), side="mine", winner=0)
    assert "Discard what the player of Violet Static has entered" in one.get("outcome").text
    other.get("outcome")
    assert "is filling in their side" in one.post("discard").text
    one.post("discard", for_them="on")
    assert "has been discarded" in post(other.client, address).text


def test_the_opponents_told_casualty_is_not_dropped_from_their_crew(phones, dogs, violets):
    one, other = phones
    other.post("outcome", out("Wren"), side="mine", winner=0)
    without = crews(dogs) | {f"crew-{violets.id}": id_of("Zoë")}
    assert "already says what happened to Wren" in one.post("crews", without, revision=1).text
    other.post("crews", without)
    assert Draft.objects.get().report.crews[violets.id] == [id_of("Zoë")]


def test_opposite_answers_about_the_field_are_a_clash(phones):
    phones[0].post("outcome", side="mine", revision=1, winner=0, held=0)
    reply = phones[1].post("outcome", side="mine", revision=1, winner=0, held=1)
    assert "a different answer about who held the field" in reply.text
