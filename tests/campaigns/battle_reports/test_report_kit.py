"""Skills and gear that act in a report."""

import pytest

from campaigns.battles.forms.outcome import OutcomeForm
from campaigns.battles.rules.report import Report
from campaigns.models import Battle
from gangs.actions import effects
from gangs.ledger import undo
from gangs.ledger.write import edit
from gangs.models import Fighter, Item
from gangs.rules.state import Advance, Gear
from tests.campaigns.battles import fight, fought, id_of, injury, side
from tests.cast import call


def give(player, name, key, weapon=""):
    """A skill or an item. With no name, an item goes to the stash."""
    with edit(call(player.user), "edit", player.id) as (w, roster):
        ruleset, fighter_id = roster.ruleset, id_of(name) if name else ""
        row = None
        if skill := ruleset.skill.get(key):
            gained = Advance("granted", skill=skill)
            effects.advance(w, roster, roster.get(Fighter, fighter_id), gained)
        else:
            gear, weapon_id = Gear(ruleset.item[key]), player.item(weapon).id if weapon else ""
            row = effects.equip(w, roster, gear, fighter_id=fighter_id, weapon_id=weapon_id)
        w.record("Given for a test.")
        return row and row.id


def seize_wren(campaign, dogs, violets, rolls, **more):
    sides = side(dogs, "Brakk", held_field=True, **more), side(violets, fought("Wren", "out"))
    return fight(campaign, dogs.user, *sides, rolls={injury("Wren"): 12, "capture": 12} | rolls)


@pytest.mark.parametrize(("shows", "status"), [(1, "captured"), (2, "active")])
def test_an_escape_artist_slips_away_on_two_or_more(campaign, dogs, violets, shows, status):
    give(violets, "Wren", "escape-artist")
    seize_wren(campaign, dogs, violets, {f"slip-{id_of('Wren')}": shows})
    assert violets.fighter("Wren").status == status


@pytest.mark.parametrize(
    ("shows", "status", "scars"),
    [(2, "captured", 0), (3, "active", 1), (4, "active", 1), (5, "active", 0)],
)
def test_a_skinblade_is_lost_in_the_escape(campaign, dogs, violets, shows, status, scars):
    blade = give(violets, "Wren", "skinblade")
    rolls = {f"cut-{id_of('Wren')}": shows, injury("Wren", "escape"): 52}
    seize_wren(campaign, dogs, violets, rolls)
    wren = violets.state.fighter(id_of("Wren"))
    assert (wren.status, len(wren.scars)) == (status, scars)
    assert Item.objects.filter(id=blade).exists() == (status == "captured")


@pytest.mark.parametrize(("weapon", "status"), [("web-pistol", "captured"), ("lasgun", "active")])
def test_webbed_enemies_add_to_the_capture_roll(campaign, dogs, violets, weapon, status):
    give(dogs, "Brakk", weapon)
    seize_wren(campaign, dogs, violets, {"capture": 10}, webbed=2)
    assert violets.fighter("Wren").status == status


def test_a_mentor_doubles_only_what_an_ally_earned(campaign, dogs, violets):
    give(dogs, "Brakk", "mentor")
    crew = (fought(name, mentored=2) for name in ("Brakk", "Pup"))
    fight(campaign, dogs.user, side(dogs, *crew), side(violets, fought("Wren", mentored=1)))
    assert (dogs.fighter("Brakk").xp, dogs.fighter("Pup").xp) == (1, 2)
    assert violets.fighter("Wren").xp == 1


@pytest.mark.parametrize(("hurt", "credits"), [(12, 470 + 5 + 30), (31, 470 + 5)])
def test_a_fixer_earns_unless_in_recovery(campaign, dogs, violets, hurt, credits):
    give(dogs, "Hask", "fixer")
    sides = side(dogs, fought("Hask", "out"), credits=5), side(violets, "Wren")
    rolls = {injury("Hask"): hurt, f"fix-{dogs.id}-{id_of('Hask')}-0": 3}
    fight(campaign, dogs.user, *sides, rolls=rolls)
    assert dogs.gang.credits == credits


def test_spent_things_are_struck_off_and_undo_returns_them(campaign, arbiter, dogs, violets):
    spent = (
        give(dogs, "Hask", "stub-gun-dumdum-rounds", weapon="stub-gun"),
        give(dogs, "Hask", "filter-plugs"),
        give(dogs, "Hask", "refractor-field"),
        give(dogs, "", "ammo-cache"),
    )
    ticked = (*spent, dogs.item("stub-gun").id)
    sides = side(dogs, fought("Hask", "out"), spent=ticked, held_field=True), side(violets, "Wren")
    event = fight(campaign, dogs.user, *sides, rolls={injury("Hask"): 66})
    assert [gear.item.key for gear in dogs.state.stash] == ["stub-gun"]
    assert not Item.objects.filter(id__in=spent).exists()
    undo.undo(call=call(arbiter), ref=event.ref)
    assert Item.objects.filter(id__in=spent).count() == 4


def test_only_a_gang_that_has_them_is_asked(dogs, violets):
    for key in ("mentor", "web-pistol", "filter-plugs"):
        give(dogs, "Brakk", key)
    report = Report((side(dogs, "Brakk", "Pup"), side(violets, "Zoë", "Wren")))
    form = OutcomeForm(None, report, {p.id: p.state for p in (dogs, violets)}, 0)
    asked = {name for name in form.fields if name.startswith(("mentored", "webbed", "spent"))}
    assert asked == {f"mentored-{id_of('Pup')}", f"webbed-{dogs.id}", f"spent-{dogs.id}"}


@pytest.mark.parametrize(("shows", "recovery"), [(3, "lingering"), (4, "")])
def test_a_lingering_recovery_clears_on_four_or_more(campaign, dogs, violets, shows, recovery):
    dogs.arrange("Dreg", recovery="lingering")
    sides = side(dogs, "Brakk"), side(violets, "Wren")
    fight(campaign, dogs.user, *sides, rolls={f"linger-{id_of('Dreg')}": shows})
    assert dogs.fighter("Dreg").recovery == recovery
    assert len(Battle.objects.get().rolls) == 1
