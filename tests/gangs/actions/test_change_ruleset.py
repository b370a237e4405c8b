import pytest
from msgspec.structs import replace

from armoury.store import shipped
from gangs.actions import advancing, buying, copy_archive_delete, departures, effects, hiring
from gangs.actions.change_ruleset import move_gang, rehearse
from gangs.ledger import audit, undo
from gangs.ledger.write import edit
from gangs.models import Gang
from gangs.rules import check
from gangs.rules.problems import Impossible
from tests.campaigns.cast import make_campaign
from tests.cast import Player, call
from tests.house_rules import altered, publish, revise

RULES = shipped.load("gang-war")
GOLIATH = RULES.house["goliath"]
LOSSES = [
    ("items", "power-hammer"),
    ("skills", "true-grit"),
    ("houses.*.fighter_types", "champion"),
]


def test_a_dearer_price_applies_only_to_new_purchases(dogs, owner):
    houses = altered(RULES.houses, "goliath", prices=GOLIATH.prices | {"stub-gun": 30})
    dogs.do(move_gang, to=publish(owner, houses=houses).key)
    assert (dogs.gang.rating, dogs.gang.credits) == (530, 470)
    dogs.do(buying.buy, fighter_id=dogs.fighter("Tusk").id, item="stub-gun")
    assert dogs.gang.credits == 440


def test_what_the_version_lacks_stays_on_the_cards(dogs, owner):
    dogs.hire("ganger", "Spare")
    dogs.do(departures.kill, fighter_id=dogs.hire("champion", "Late", skill="true-grit"))
    before = dogs.sheet
    event = dogs.do(move_gang, to=publish(owner, without=LOSSES).key)
    assert "lacks them: Champion, Power hammer and True Grit." in event.details[0]
    for old, new in zip(before.cards, dogs.sheet.cards, strict=True):
        assert (new.type, new.cost, new.stats) == (old.type, old.cost, old.stats)
        assert [w.lines for w in new.weapons] == [w.lines for w in old.weapons]
        assert [s.text for s in new.skills] == [s.text for s in old.skills]
        assert new.advancement_count == old.advancement_count
    assert (check.problems(dogs.state), audit.differences(dogs.gang)) == ([], [])


def test_a_lost_house_still_hires_and_is_copied(dogs, owner):
    gone = [("houses", "goliath"), ("items", "furnace-plates")]
    dogs.do(move_gang, to=publish(owner, without=gone).key)
    assert (dogs.sheet.house, dogs.gang.rating) == ("Goliath", 530)
    dogs.hire("ganger", "Fresh", "stub-gun")
    dogs.do(hiring.duplicate, fighter_id=dogs.fighter("Tusk").id)
    assert dogs.gang.rating == 530 + 65 + 60
    dogs.do(copy_archive_delete.copy_gang, name="Twin", fresh=True)
    assert Gang.objects.get(name="Twin").rating == 655


@pytest.mark.parametrize("by_undo", [True, False])
def test_going_back_leaves_nothing_kept(dogs, owner, by_undo):
    before = dogs.state
    moved = dogs.do(move_gang, to=publish(owner, without=[*LOSSES, ("houses", "goliath")]).key)
    if by_undo:
        undo.undo(call=call(owner), ref=moved.ref)
    else:
        dogs.do(move_gang, to="gang-war")
    assert (dogs.state, dogs.gang.kept_house) == (before, None)
    assert audit.differences(dogs.gang) == []


def test_a_lost_inborn_skill_is_kept_and_never_doubled(owner):
    kinds = altered(GOLIATH.fighter_types, "ganger", skills=("dodge",))
    first = publish(owner, houses=altered(RULES.houses, "goliath", fighter_types=kinds))
    player = Player(owner, ruleset=first.key)
    player.hire("ganger", "Dreg")
    for version in (revise(owner, first.key, without=[("skills", "dodge")]), first):
        player.do(move_gang, to=version.version_id)
        assert [skill.name for skill in player.card("Dreg").skills] == ["Dodge"]


def test_the_preview_is_what_the_move_records(dogs, owner):
    items = altered(RULES.items, "stub-cannon", slots=4)
    target, roster = publish(owner, items=items, without=LOSSES), dogs.roster
    notes = rehearse(roster, target.ruleset).notes
    assert roster.state() == dogs.state
    assert "In that version: Dreg's weapons fill 4 slots, and there is room for 3." in notes
    assert tuple(dogs.do(move_gang, to=target.key).details) == notes


def test_undoing_a_move_takes_later_purchases_with_it(dogs):
    moved = dogs.do(move_gang, to="gang-war-house-rules")
    dogs.do(buying.buy, fighter_id=dogs.fighter("Tusk").id, item="axe")
    assert [event.kind for event in undo.plan(dogs.user, moved)] == ["buy", "version"]


@pytest.mark.parametrize("key", ["underhive", "gang-war-house-rules"])
def test_a_gang_keeps_its_rating_across_the_shipped_family(owner, key):
    player = Player(owner, house="orlock")
    player.do(hiring.suggest_gang)
    rating = player.gang.rating
    player.do(move_gang, to=key)
    assert sum(card.cost for card in player.sheet.cards) == rating


@pytest.mark.parametrize(
    ("key", "reason"),
    [("gang-war", "already plays"), ("skirmishcorps", "another game"), ("?", "no ruleset")],
)
def test_a_move_that_makes_no_sense_is_refused(dogs, key, reason):
    with pytest.raises(Impossible, match=reason):
        dogs.do(move_gang, to=key)


def test_someone_elses_unshared_rules_are_refused(dogs, rival):
    with pytest.raises(Impossible, match="no ruleset"):
        dogs.do(move_gang, to=publish(rival).key)


def test_a_gang_in_a_campaign_moves_only_with_it(dogs, arbiter):
    make_campaign(arbiter, dogs)
    with pytest.raises(Impossible, match="An arbiter moves the whole campaign"):
        dogs.do(move_gang, to="underhive")


def test_a_roll_on_other_dice_must_be_settled_first(dogs, owner):
    dogs.arrange("Dreg", xp=6)
    dogs.do(advancing.roll_for_ganger, rolls={"ganger": 7}, fighter_id=dogs.fighter("Dreg").id)
    table = RULES.campaign.ganger_table
    only = replace(table.results[1], low=1, high=6)
    tables = replace(
        RULES.campaign, ganger_table=replace(table, dice="D6", when_capped=6, results=(only,))
    )
    with pytest.raises(Impossible, match="Dreg of Slag Dogs must choose"):
        dogs.do(move_gang, to=publish(owner, campaign=tables).key)


def test_a_spent_profile_stays_spent(dogs, owner):
    dogs.do(buying.buy, fighter_id=dogs.fighter("Tusk").id, item="shotgun")
    spent, left = (profile.name for profile in RULES.item["shotgun"].profiles)
    with edit(call(owner), "edit", dogs.id) as (w, roster):
        effects.strike_profile(w, roster, dogs.item("shotgun").id, spent)
        w.record("Spent.")
    moved = dogs.do(move_gang, to=publish(owner).key)
    assert [line.name for line in dogs.card("Tusk").weapons[0].lines] == [left]
    assert moved.details == []
