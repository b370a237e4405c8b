import pytest
from django.core.exceptions import PermissionDenied
from django.http import Http404

from campaigns.battles.actions import battles, drafts
from campaigns.battles.rules.report import Force
from campaigns.battles.selectors import previews
from campaigns.captives.actions import captives
from campaigns.models import Battle, Capture
from gangs.actions import founding
from gangs.rules.problems import Impossible, Refused
from tests.campaigns.battles import begin, fight, fought, id_of, injury, side, succumb, with_dice
from tests.campaigns.cast import join
from tests.cast import Player, call


def release(user, name):
    return captives.release_captive(call=call(user), fighter_id=id_of(name))


def held(player):
    return [captive.name for captive in player.roster.captives]


@pytest.fixture
def rout(campaign, dogs, violets):
    """Slag Dogs hold the field, and each named Escher rolls that injury."""

    def rout(capture, both_hold=False, **injuries):
        crew = [fought(name, "out") for name in injuries]
        rolls = {injury(name): roll for name, roll in injuries.items()} | {"capture": capture}
        sides = side(dogs, "Brakk", held_field=True), side(violets, *crew, held_field=both_hold)
        return fight(campaign, dogs.user, *sides, rolls=rolls)

    return rout


def test_13_takes_a_captive_who_shows_on_both_gangs_and_has_no_action(dogs, violets, rout):
    rout(12, Zoë=12)
    zoe = violets.state.fighter(id_of("Zoë"))
    assert (zoe.status, zoe.captor, zoe.has_action) == ("captured", "Slag Dogs", False)
    assert held(dogs) == ["Zoë"]
    assert violets.gang.rating == 400


def test_12_takes_nobody(dogs, rout):
    rout(10, Wren=12, Quill=12)
    assert held(dogs) == []
    assert "10 + 2 fallen = 12" in Battle.objects.get().capture_note


def test_the_dead_and_critical_count_but_are_never_drawn(dogs, rout):
    rout(10, Wren=66, Quill=61, Moth=31)
    assert held(dogs) == ["Moth"]


@pytest.mark.parametrize("field", [{"both_hold": True, "Wren": 12}, {"Wren": 61}])
def test_no_roll_with_the_field_shared_or_nobody_to_take(dogs, rout, field):
    assert [roll["dice"] for roll in rout(12, **field).rolls] == ["D66"]
    assert held(dogs) == []


@pytest.mark.parametrize(("roll", "captives"), [(1, ["Wren"]), (6, [])])
def test_those_who_succumb_count_unlike_the_fled_or_ones_own(
    campaign, dogs, violets, roll, captives
):
    crew = fought("Wren", "seriously-injured"), fought("Quill", "fled"), fought("Moth", "out")
    rolls = {injury("Wren"): 12, injury("Moth"): 66, injury("Dreg"): 12, succumb("Wren"): roll}
    sides = side(dogs, "Brakk", fought("Dreg", "out"), held_field=True), side(violets, *crew)
    fight(campaign, dogs.user, *sides, rolls=rolls | {"capture": 11})
    assert held(dogs) == captives
    assert ("11 + 2 fallen" in Battle.objects.get().capture_note) == bool(captives)


def test_one_roll_against_all_other_gangs_and_a_typed_draw(campaign, dogs, violets, stranger):
    third = Player(stranger, "Cinders")
    third.hire("leader", "Grist", skill="true-grit")
    third.hire("ganger", "Ash")
    third.do(founding.finish_founding)
    join(campaign, third)
    fallen = side(violets, fought("Wren", "out")), side(third, fought("Ash", "out"))
    draft = begin(campaign, dogs.user, side(dogs, "Brakk", held_field=True), *fallen)
    typed = {injury("Wren"): 12, injury("Ash"): 12, "capture": 11}
    draft = drafts.roll_dice(call=with_dice(dogs.user, typed), draft_id=draft.id, wait=True)
    dice = previews.build(draft, {p.id: p.roster for p in (dogs, violets, third)}).dice
    [draw] = [roll for roll in dice.rolls.values() if roll.shows is None]
    drafts.roll_dice(call=with_dice(dogs.user, {draw.key: 2}), draft_id=draft.id)
    battles.apply_report(call=call(dogs.user), draft_id=draft.id)
    assert (draw.dice, held(dogs)) == ("D2", ["Ash"])


def test_a_captive_cannot_fight_until_released(campaign, dogs, violets, rout):
    rout(12, Wren=12)
    again = side(dogs, "Brakk"), side(violets, "Wren")
    with pytest.raises(Refused, match="Wren is held captive by Slag Dogs"):
        fight(campaign, dogs.user, *again)
    assert release(dogs.user, "Wren").text == "Slag Dogs released Wren to Violet Static."
    fight(campaign, dogs.user, *again)
    assert (held(dogs), Capture.objects.get().ending) == ([], "released")


def test_only_the_captor_or_an_arbiter_releases_and_only_once(arbiter, violets, stranger, rout):
    rout(12, Wren=12)
    with pytest.raises(Http404):
        release(stranger, "Wren")
    with pytest.raises(PermissionDenied, match="Only Slag Dogs or an arbiter"):
        release(violets.user, "Wren")
    release(arbiter, "Wren")
    with pytest.raises(Impossible, match="Wren is not a captive"):
        release(arbiter, "Wren")


def test_a_fighter_freed_by_hand_can_be_taken_again(dogs, violets, rout):
    rout(12, Wren=12)
    violets.arrange("Wren", status="active", captor_id=None)
    rout(12, Wren=12)
    assert held(dogs) == ["Wren"]


def test_an_unnamed_opponents_captive_is_freed_by_their_own_player(dogs):
    sides = side(dogs, fought("Dreg", "out")), Force(held_field=True)
    fight(None, dogs.user, *sides, rolls={injury("Dreg"): 12, "capture": 12})
    assert dogs.fighter("Dreg").status == "captured"
    release(dogs.user, "Dreg")
    assert dogs.fighter("Dreg").status == "active"
