"""The dogs start with 470 credits and the violets with 600. Both have Reputation and Turf of 1."""

import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse

from campaigns.battles.actions import drafts
from campaigns.fixtures import actions as fixture_actions
from campaigns.models import Battle, Campaign, Capture, Territory
from campaigns.territories import actions as territory_actions
from gangs.ledger import undo
from gangs.rules.problems import Impossible
from tests.campaigns.battles import fight, fought, id_of, injury, reward, side
from tests.campaigns.cast import act, join, start_cycle
from tests.cast import call, goliaths


def standing(player):
    return player.gang.credits, player.gang.reputation, player.gang.turf_size


def xp(player, *names):
    return [player.fighter(name).xp for name in names]


def test_a_stand_off_pays_both_sides_and_a_first_meeting_only_once(campaign, dogs, violets):
    sides = side(dogs, "Brakk", "Hask", won=True), side(violets, "Zoë", bottled=True)
    rolls = {reward(dogs, "stand-off", 0): 4, reward(violets, "stand-off", 2): 3}
    fight(campaign, dogs.user, *sides, scenario="stand-off", rolls=rolls)
    assert standing(dogs) == (470 + 40, 1 + 2 + 1, 2)
    assert standing(violets) == (600 + 15, 1 + 1 - 1, 1)
    assert xp(dogs, "Brakk", "Hask") == [2, 1]
    rolls = {reward(dogs, "stand-off", 1): 6, reward(violets, "stand-off", 1): 1}
    sides = side(dogs, "Brakk"), side(violets, "Zoë")
    fight(campaign, dogs.user, *sides, scenario="stand-off", rolls=rolls)
    assert (standing(dogs), standing(violets)) == ((510 + 30, 4, 2), (615 + 5, 1, 1))


def test_a_third_gang_makes_it_a_first_meeting(campaign, stranger, dogs, violets):
    fight(campaign, dogs.user, side(dogs, "Brakk"), side(violets, "Zoë"))
    sides = side(dogs, "Brakk"), side(violets, "Zoë")
    newcomers = goliaths(stranger, "Newcomers")
    newcomers.hire("ganger", "Runt")
    join(campaign, newcomers)
    fight(campaign, dogs.user, *sides, side(newcomers, "Runt"), scenario="stand-off")
    assert [player.gang.reputation for player in (dogs, violets, newcomers)] == [2, 2, 2]


def test_what_is_set_by_hand_replaces_the_suggestion_and_its_dice(campaign, dogs, violets):
    winners = side(dogs, fought("Brakk", extra_xp=-1), won=True, credits=7, turf_size=0)
    fight(campaign, dogs.user, winners, side(violets, "Zoë", credits=0), scenario="stand-off")
    assert (standing(dogs), xp(dogs, "Brakk")) == ((477, 4, 1), [1])
    assert Battle.objects.get().rolls == []


@pytest.mark.parametrize(
    ("purse", "by_hand", "moved"), [(600, None, 10 + 30), (25, None, 25), (600, 55, 55)]
)
def test_looters_take_what_the_defender_loses(campaign, dogs, violets, purse, by_hand, moved):
    violets.arrange(credits=purse, reputation=5)
    raiders = side(dogs, "Brakk", role="attacker", credits=by_hand)
    rolls = {reward(dogs, "looters", 0, 1): 1, reward(dogs, "looters", 0, 2): 3}
    sides = raiders, side(violets, "Zoë", role="defender")
    fight(campaign, dogs.user, *sides, scenario="looters", answers={"taken": 2}, rolls=rolls)
    assert standing(dogs) == (470 + moved, 1 + 2 + 1, 1)
    assert standing(violets) == (purse - moved, 5 - 2 + 1, 1)
    assert xp(dogs, "Brakk") == [2]


@pytest.mark.parametrize(("escaped", "brakk", "wren"), [(0, 2, 1), (1, 1, 2)])
def test_an_ambush_rewards_escaping_or_stopping_it(campaign, dogs, violets, escaped, brakk, wren):
    prey = side(violets, fought("Wren", deeds={"escaped": escaped}), role="defender", won=True)
    fight(campaign, dogs.user, side(dogs, "Brakk", role="attacker"), prey, scenario="ambush")
    assert xp(dogs, "Brakk") + xp(violets, "Wren") == [brakk, wren]
    assert standing(violets) == (600, 3, 2)


def test_a_border_dispute_turns_on_the_relics(campaign, dogs, violets):
    violets.arrange(reputation=5)
    defilers = side(dogs, "Brakk", fought("Dreg", deeds={"defiler": 1}), held_field=True)
    rolls = {
        reward(dogs, "border-dispute", 0): 6,
        reward(violets, "border-dispute", 1): 2,
        f"deed-{id_of('Dreg')}-defiler-1": 3,
    }
    sides = defilers, side(violets, "Zoë", answers={"defiled": 1})
    fight(campaign, dogs.user, *sides, scenario="border-dispute", rolls=rolls)
    assert (standing(dogs), standing(violets)) == ((530, 1 + 2 + 1, 1), (620, 5 - 2 + 1, 1))
    assert xp(dogs, "Brakk", "Dreg") == [2, 4]


def test_sabotage_pays_the_wreckers(campaign, dogs, violets):
    dreg = fought("Dreg", deeds={"wounds": 3, "wrecker": 1})
    sides = side(dogs, "Brakk", dreg, role="attacker"), side(violets, "Zoë", role="defender")
    rolls = {reward(dogs, "sabotage", 0): 5}
    fight(campaign, dogs.user, *sides, scenario="sabotage", answers={"destroyed": 1}, rolls=rolls)
    assert (standing(dogs), standing(violets)) == ((520, 1 + 3 + 1, 1), (600, 1 - 1 + 1, 1))
    assert xp(dogs, "Brakk", "Dreg") == [2, 5]


@pytest.mark.parametrize(
    ("scenario", "reason"),
    [("looters", "Say who attacked in Looters"), ("picnic", "no scenario called “picnic”")],
)
def test_a_scenario_must_make_sense(campaign, dogs, violets, scenario, reason):
    with pytest.raises(Impossible, match=reason):
        fight(campaign, dogs.user, side(dogs, "Brakk"), side(violets, "Zoë"), scenario=scenario)


def test_the_apotheosis_costs_the_loser_turf_and_an_upset_reputation(campaign, dogs, violets):
    Campaign.objects.update(cycle_count=1)
    violets.arrange(reputation=4, turf_size=3)
    fight(campaign, dogs.user, side(dogs, "Brakk", won=True), side(violets, "Zoë"))
    assert (standing(dogs), standing(violets)) == ((470, 2, 1), (600, 3, 2))
    fight(campaign, dogs.user, side(dogs, "Brakk"), side(violets, "Zoë", won=True))
    assert (standing(dogs), standing(violets)) == ((470, 2, 1), (600, 3, 2))


@pytest.mark.parametrize(("shows", "found"), [(4, []), (5, ["Drinking Hole"])])
def test_new_turf_may_hold_a_territory(campaign, arbiter, dogs, violets, shows, found):
    sides = side(dogs, "Brakk", turf_size=1), side(violets, "Zoë")
    rolls = {f"find-{dogs.id}": shows, f"territory-{dogs.id}": 42}
    event = fight(campaign, dogs.user, *sides, rolls=rolls)
    assert [territory.name for territory in dogs.gang.territories.all()] == found
    undo.undo(call=call(arbiter), ref=event.ref)
    assert not Territory.objects.exists()


def test_income_follows_only_the_first_battle_of_a_cycle(campaign, arbiter, dogs, violets):
    Campaign.objects.update(income_after_battle=True)
    dogs.arrange(turf_size=3)
    start_cycle(campaign, arbiter, 2)
    sides = side(dogs, "Brakk", turf_size=1), side(violets, "Zoë")
    event = fight(campaign, dogs.user, *sides)
    assert "Slag Dogs drew 30 credits for Turf Size 3." in " ".join(event.details)
    fight(campaign, dogs.user, *sides)
    assert (dogs.gang.credits, violets.gang.credits) == (500, 610)


def test_a_territory_left_unworked_is_not_carried_over(campaign, arbiter, dogs, violets):
    Campaign.objects.update(income_after_battle=True)
    act(territory_actions.grant, campaign, arbiter, key="chem-pit", gang_id=dogs.id)
    start_cycle(campaign, arbiter, 2)
    fight(campaign, dogs.user, side(dogs, "Brakk"), side(violets, "Zoë"))
    assert Territory.objects.get().due
    start_cycle(campaign, arbiter, 3)
    assert not Territory.objects.get().due


@pytest.fixture
def captive(campaign, dogs, violets):
    sides = side(dogs, "Brakk", held_field=True), side(violets, fought("Wren", "out"))
    fight(campaign, dogs.user, *sides, rolls={injury("Wren"): 12, "capture": 12})
    return id_of("Wren")


def rescue(campaign, user, dogs, violets, *freed):
    rescuers = side(violets, "Zoë", role="attacker", won=bool(freed), freed=freed)
    sides = rescuers, side(dogs, "Brakk", role="defender")
    return fight(campaign, user, *sides, scenario="rescue-mission")


def test_a_rescue_frees_the_captive_and_wins_no_turf(campaign, arbiter, dogs, violets, captive):
    dogs.arrange(reputation=3)
    event = rescue(campaign, violets.user, dogs, violets, captive)
    assert (violets.fighter("Wren").status, xp(violets, "Wren", "Zoë")) == ("active", [2, 2])
    assert (standing(violets), dogs.gang.reputation) == ((600, 3, 1), 2)
    undo.undo(call=call(arbiter), ref=event.ref)
    assert violets.fighter("Wren").status == "captured"


def test_a_rescued_champion_is_home_in_time_for_an_action(campaign, dogs, violets):
    champion = next(f for f in violets.state.members if f.rank.key == "champion")
    sides = side(dogs, "Brakk", held_field=True), side(violets, fought(champion.name, "out"))
    fight(campaign, dogs.user, *sides, rolls={injury(champion.name): 12, "capture": 12})
    assert not violets.fighter(champion.name).has_action
    rescue(campaign, violets.user, dogs, violets, champion.id)
    assert violets.fighter(champion.name).has_action


def test_a_failed_rescue_lets_the_captor_sell(campaign, dogs, violets, captive):
    assert not Capture.objects.get().saleable
    rescue(campaign, violets.user, dogs, violets)
    assert Capture.objects.get().saleable
    notes = Battle.objects.latest("reported").sides.get(gang=violets.id).notes
    assert "Still held, and may now be sold: Wren." in notes


def test_the_post_battle_page_offers_a_sale_once_it_is_allowed(
    client, campaign, dogs, violets, captive
):
    client.force_login(dogs.user)
    page = reverse("post-battle", args=[dogs.id])
    sale = reverse("captive-sale", args=[campaign.id, captive])
    assert sale not in client.get(page).text
    rescue(campaign, violets.user, dogs, violets)
    assert sale in client.get(page).text


def test_a_rescue_is_for_the_captives_owner_to_declare(campaign, dogs, violets, captive):
    with pytest.raises(PermissionDenied, match="Only Violet Static or an arbiter"):
        rescue(campaign, dogs.user, dogs, violets)


@pytest.mark.parametrize("declared", ["", "rescue-mission"])
def test_a_challenge_may_have_declared_the_rescue(campaign, dogs, violets, captive, declared):
    fixture_actions.challenge(
        call=call(violets.user),
        campaign_id=campaign.id,
        proposer_id=violets.id,
        recipient_id=dogs.id,
        scenario=declared,
    )
    draft = drafts.start_report(
        call=call(dogs.user),
        campaign_id=campaign.id,
        gang_ids=[dogs.id, violets.id],
        scenario="rescue-mission",
    )
    assert draft.report.scenario == declared


def test_a_rescue_needs_a_captive(campaign, dogs, violets):
    with pytest.raises(Impossible, match="nobody to rescue"):
        rescue(campaign, violets.user, dogs, violets)
