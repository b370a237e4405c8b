"""Traits that change a lasting injury, from a player's own weapon to the victim's card."""

import pytest
from django.urls import reverse

from armoury.schema.equipment import Profile
from campaigns.battles.forms.outcome import OutcomeForm
from campaigns.battles.rules.report import Report
from gangs.actions import custom, founding
from gangs.ledger import undo
from gangs.rules.problems import Impossible
from tests.campaigns.battles import begin, fight, fought, id_of, injury, side
from tests.campaigns.cast import make_campaign
from tests.cast import Player, call
from tests.gangs.rules.test_house_rules import HOUSE, weapon

TRAITS = ("Deadly", "Knockout", "Enervating", "Radiation", "Vortex")


def founded(user, house, leader, skill, ganger, *items):
    player = Player(user, house.title(), house, HOUSE.key)
    player.hire("leader", leader, skill=skill)
    player.hire("ganger", ganger, *items)
    player.do(founding.finish_founding)
    return player


@pytest.fixture
def dogs(owner):
    player = founded(owner, "goliath", "Brakk", "true-grit", "Dreg")
    player.do(custom.add_custom_item, item=weapon(*TRAITS).item, cost=0, fighter_id=id_of("Brakk"))
    return player


@pytest.fixture
def violets(rival):
    return founded(rival, "escher", "Zoë", "sprint", "Wren", "lasgun")


@pytest.fixture
def campaign(arbiter, dogs, violets):
    return make_campaign(arbiter, dogs, violets, ruleset=HOUSE.key)


def sides(dogs, violets, cause, by="Brakk"):
    wren = fought("Wren", "out", by, cause=cause)
    return side(dogs, "Brakk", "Dreg"), side(violets, "Zoë", wren, held_field=True)


@pytest.mark.parametrize(
    ("cause", "shows", "status", "recovers", "scars", "xp", "stash"),
    [
        ("deadly", 5, "active", True, [], 2, 0),
        ("deadly", 6, "dead", False, ["Memorable Death"], 3, 1),
        ("knockout", 66, "active", False, [], 2, 0),
        ("enervating", 66, "active", True, [], 2, 0),
        ("radiation", 12, "active", True, [], 2, 0),
        ("radiation", 52, "active", True, ["Enfeebled"], 2, 0),
        ("radiation", 66, "dead", False, ["Memorable Death"], 3, 1),
        ("vortex", 12, "dead", False, ["Memorable Death"], 2, 0),
        ("", 52, "active", True, ["Eye Injury"], 2, 0),
    ],
)
def test_the_trait_decides_the_injury(
    campaign, dogs, violets, cause, shows, status, recovers, scars, xp, stash
):
    key = injury("Wren") + ("-deadly" if cause == "deadly" else "")
    fight(campaign, dogs.user, *sides(dogs, violets, cause), rolls={key: shows})
    wren = violets.state.fighter(id_of("Wren"))
    assert (wren.status, bool(wren.recovery)) == (status, recovers)
    assert [scar.name for scar in wren.scars] == scars
    assert (dogs.fighter("Brakk").xp, len(violets.state.stash)) == (xp, stash)


def test_a_vortex_can_be_undone(campaign, arbiter, dogs, violets):
    before = violets.state
    event = fight(campaign, dogs.user, *sides(dogs, violets, "vortex"))
    undo.undo(call=call(arbiter), ref=event.ref)
    assert violets.state.fighters == before.fighters


def test_the_credited_attacker_must_have_the_trait(campaign, dogs, violets):
    with pytest.raises(Impossible, match="Dreg has no weapon with it"):
        fight(campaign, dogs.user, *sides(dogs, violets, "deadly", by="Dreg"))


def test_the_report_asks_only_those_who_face_such_a_weapon(dogs, violets):
    gangs = {player.id: player.state for player in (dogs, violets)}

    def asked(attacker):
        form = OutcomeForm(None, Report((side(dogs, attacker), side(violets, "Wren"))), gangs, 0)
        field = form.fields.get(f"cause-{id_of('Wren')}")
        return field and [label for _, label in field.choices[1:]]

    assert asked("Dreg") is None
    assert asked("Brakk") == [f"{name} (Brakk)" for name in sorted(TRAITS)]


def test_the_dice_page_asks_for_a_d6(client, campaign, dogs, violets):
    draft = begin(campaign, dogs.user, *sides(dogs, violets, "deadly"))
    client.force_login(dogs.user)
    page = client.get(reverse("battle-dice", args=[draft.id])).text
    assert "lasting injury (Deadly)" in page
    assert "D66" not in page


@pytest.mark.parametrize(("spent", "left"), [("0", ["Flare"]), ("1", ["Dart"]), ("01", [])])
def test_a_limited_profile_is_struck_off(campaign, arbiter, dogs, violets, spent, left):
    profiles = tuple(Profile(name=n, values={}, traits=("Limited",)) for n in ("Dart", "Flare"))
    item = weapon(name="Tube", profiles=profiles).item
    dogs.do(custom.add_custom_item, item=item, cost=0, fighter_id=id_of("Dreg"))
    before, keys = dogs.state, tuple(f"{dogs.item('Tube').id}.{place}" for place in spent)
    event = fight(campaign, dogs.user, side(dogs, "Dreg", spent=keys), side(violets, "Wren"))
    assert [line.name for arm in dogs.card("Dreg").weapons for line in arm.lines] == left
    undo.undo(call=call(arbiter), ref=event.ref)
    assert dogs.state.fighters == before.fighters
