import pytest
from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.urls import reverse

from gangs.actions import (
    advancing,
    buying,
    by_hand,
    change_ruleset,
    departures,
    equipment,
    founding,
    hiring,
    trading,
)
from gangs.ledger import audit
from gangs.ledger.undo import HasDependents
from gangs.models import Event
from gangs.rules.problems import Impossible
from tests.cast import Player, post
from tests.gangs.ledger.undoing import dependents, undo, undo_together

pytestmark = pytest.mark.sqlite


def buy(player, item, name="", **more):
    return player.do(buying.buy, item=item, fighter_id=name and player.fighter(name).id, **more)


def adjust(player, **amounts):
    return player.do(by_hand.adjust_gang, reason="A wager", **amounts)


def test_amounts_reverse_as_amounts_so_later_income_survives(owner, dogs):
    first = adjust(dogs, credits=-70, reputation=2)
    adjust(dogs, credits=100, reputation=3)
    line = undo(owner, first).entries.get()
    assert (dogs.gang.credits, dogs.gang.reputation) == (570, 4)
    assert (line.credits, line.balance, line.reputation) == (70, 570, -2)


def test_an_undo_is_added_to_the_history_and_erases_nothing(owner, dogs):
    before, bought = dogs.sheet, buy(dogs, "axe", "Tusk")
    reversal = undo(owner, bought)
    assert reversal.text == "Undid: Bought Axe for Tusk: 15 credits."
    assert (dogs.sheet, Event.objects.get(id=bought.id).undone_by) == (before, reversal)
    with pytest.raises(Impossible, match="already been undone"):
        undo(owner, bought)


def test_dependents_are_named_and_go_together_while_the_rest_stays(owner, dogs):
    hired = dogs.do(hiring.hire, fighter_type="ganger", name="Slab")
    gun, _, shells = (
        buy(dogs, "shotgun", "Slab"),
        buy(dogs, "axe", "Tusk"),
        buy(dogs, "shotgun-acid-rounds", "Slab"),
    )
    assert dependents(owner, hired) == [shells, gun]
    for agreed in ([], [gun]):
        with pytest.raises(HasDependents):
            undo(owner, hired, *agreed)
    assert undo(owner, hired, gun, shells).details == [shells.text, gun.text]
    assert (dogs.gang.credits, dogs.gang.rating, audit.differences(dogs.gang)) == (455, 545, [])


def test_an_unrelated_event_cannot_be_slipped_in(owner, dogs):
    one, other = buy(dogs, "axe"), buy(dogs, "shotgun")
    with pytest.raises(HasDependents):
        undo(owner, one, other)


def test_a_new_name_neither_depends_on_nor_is_lost_with_earlier_xp(owner, dogs):
    tusk = dogs.fighter("Tusk").id
    gained = dogs.do(by_hand.adjust_xp, fighter_id=tusk, amount=4)
    dogs.do(hiring.rename, fighter_id=tusk, name="Fang")
    undo(owner, gained)
    assert dogs.fighter("Fang").xp == 0


def test_an_advancement_depends_on_the_xp_that_it_spent(owner, dogs):
    pup = dogs.fighter("Pup").id
    gained = dogs.do(by_hand.adjust_xp, fighter_id=pup, amount=5)
    spent = dogs.do(advancing.buy_advancement, fighter_id=pup, improvement="movement", choice="M")
    assert dependents(owner, gained) == [spent]
    undo(owner, spent)
    assert (dogs.fighter("Pup").xp, dogs.stat("Pup", "M"), dogs.gang.rating) == (5, '5"', 530)


def test_only_as_much_spending_as_needed_goes_with_an_income(owner, dogs):
    adjust(dogs, credits=-440)
    income = adjust(dogs, credits=100)
    _, second = buy(dogs, "shotgun"), buy(dogs, "boltgun")
    assert dependents(owner, income) == [second]
    undo(owner, income, second)
    assert dogs.gang.credits == 0


def test_undoing_an_income_may_return_to_a_debt_that_was_allowed(owner, dogs):
    adjust(dogs, credits=-500, override="On tick")
    undo(owner, adjust(dogs, credits=100))
    assert dogs.gang.credits == -30


def test_reputation_is_never_undone_below_one(owner, dogs):
    gained, lost = adjust(dogs, reputation=2), adjust(dogs, reputation=-2)
    assert dependents(owner, gained) == [lost]


def test_a_weapon_that_took_a_sold_ones_slot_depends_on_the_sale(owner, dogs):
    buy(dogs, "axe", "Dreg"), buy(dogs, "shotgun", "Dreg")
    sold = dogs.do(equipment.sell, item_id=dogs.item("axe").id)
    fourth, _ = buy(dogs, "chainsword", "Dreg"), buy(dogs, "respirator", "Dreg")
    assert dependents(owner, sold) == [fourth]


def test_a_breach_that_was_allowed_comes_back_alone(owner, dogs):
    for item in ("axe", "shotgun", "chainsword"):
        buy(dogs, item, "Dreg", override="Strong")
    sold = dogs.do(equipment.sell, item_id=dogs.item("axe").id)
    buy(dogs, "respirator", "Dreg")
    assert dependents(owner, sold) == []


def test_a_fourth_weapon_depends_on_the_extra_arm(owner):
    cult = Player(owner, house="genestealer-cult")
    cult.hire("hybrid-acolyte", "Vex", "autopistol", "autopistol", "autopistol")
    arm, fourth = buy(cult, "extra-arm", "Vex"), buy(cult, "autopistol", "Vex")
    assert dependents(owner, arm) == [fourth]


def test_a_successor_depends_on_the_leaders_death(owner, dogs):
    died = dogs.do(departures.kill, fighter_id=dogs.fighter("Brakk").id)
    appointed = dogs.do(departures.appoint_leader, fighter_id=dogs.fighter("Hask").id)
    assert dependents(owner, died) == [appointed]


def test_a_rare_item_depends_on_the_roll_that_found_it(owner, dogs):
    found = dogs.do(trading.roll_availability, rolls={"availability": 9})
    rare, _, _ = buy(dogs, "medicae-kit"), buy(dogs, "flak-armour"), buy(dogs, "boltgun")
    assert dependents(owner, found) == [rare]


def test_an_undone_override_no_longer_shows(owner, dogs):
    undo(owner, buy(dogs, "plasma-gun", override="Looted"))
    assert dogs.gang.overrides == []


def test_an_undo_can_be_taken_back_until_something_else_happens(owner, dogs):
    hired = dogs.do(hiring.hire, fighter_type="ganger", name="Slab")
    buy(dogs, "axe", "Slab")
    before = dogs.state
    undo(owner, undo_together(owner, hired))
    assert dogs.state == before
    reversal = undo_together(owner, hired)
    buy(dogs, "axe")
    with pytest.raises(Impossible, match="until something else happens"):
        undo(owner, reversal)


def test_a_fighter_put_back_in_a_taken_place_can_still_be_reordered(owner):
    new = Player(owner)
    dismissed = new.do(hiring.dismiss, fighter_id=new.hire("ganger", "Dreg"))
    new.hire("ganger", "Tusk")
    undo(owner, dismissed)
    first, second = new.state.fighters
    new.do(hiring.reorder, fighter_id=first.id, step=1)
    assert new.state.fighters == (second, first)


def test_the_founding_itself_has_no_undo(owner, dogs):
    with pytest.raises(Impossible, match="cannot be undone"):
        undo(owner, Event.objects.earliest("id"))


@pytest.mark.parametrize(("shared", "error"), [(False, Http404), (True, PermissionDenied)])
def test_a_stranger_undoes_nothing(dogs, stranger, shared, error):
    dogs.arrange(shared=shared)
    with pytest.raises(error):
        undo(stranger, buy(dogs, "axe"))


def test_an_archived_gang_is_restored_first(owner, dogs):
    bought = buy(dogs, "axe")
    dogs.arrange(archived=True)
    with pytest.raises(PermissionDenied, match="archived"):
        undo(owner, bought)


def founding_gang(owner, **more):
    """Legal, with a knife on Dreg. Returns the player and that purchase."""
    new = Player(owner, **more)
    new.hire("leader", "Brakk", skill="true-grit")
    for name in ("Dreg", "Tusk", "Gorm"):
        new.hire("ganger", name)
    return new, buy(new, "fighting-knife", "Dreg")


def test_a_founding_purchase_is_undone_alone_after_the_founding(owner):
    new, knife = founding_gang(owner)
    new.do(founding.finish_founding)
    new.do(by_hand.adjust_xp, fighter_id=new.fighter("Tusk").id, amount=2)
    undo(owner, knife)
    # A Leader at 145 and three Gangers at 60.
    assert (new.gang.credits, new.gang.founding, new.fighter("Tusk").xp) == (675, False, 2)
    assert audit.differences(new.gang) == []


def test_only_what_needed_a_founded_gang_goes_with_the_finish(owner):
    new, _ = founding_gang(owner)
    finished = new.do(founding.finish_founding)
    new.do(by_hand.adjust_xp, fighter_id=new.fighter("Tusk").id, amount=2)
    buy(new, "axe", "Gorm")
    at_the_post = buy(new, "lasgun")
    searched = new.do(trading.roll_availability, rolls={"availability": 9})
    assert dependents(owner, finished) == [searched, at_the_post]


def test_a_change_of_ruleset_is_tied_only_to_what_names_the_ruleset(owner, dogs):
    xp = dogs.do(by_hand.adjust_xp, fighter_id=dogs.fighter("Tusk").id, amount=2)
    bought = buy(dogs, "axe")
    sold = dogs.do(equipment.sell, item_id=dogs.item("stub-gun").id)
    moved = dogs.do(change_ruleset.move_gang, to="gang-war-house-rules")
    adjust(dogs, credits=5)
    shotgun = buy(dogs, "shotgun")
    assert (dependents(owner, xp), dependents(owner, bought)) == ([], [])
    # The stub gun could come back to a ruleset that lacks it, and the shotgun could stay in one.
    assert (dependents(owner, sold), dependents(owner, moved)) == ([shotgun, moved], [shotgun])


def test_the_history_offers_redo_until_something_else_happens(client, owner, dogs):
    client.force_login(owner)
    history = reverse("gang-history", args=[dogs.id])
    reversal = undo(owner, buy(dogs, "axe"))
    assert ">Redo</button>" in client.get(history).text
    post(client, reverse("undo", args=[reversal.ref]))
    assert dogs.gang.credits == 455
    undo(owner, buy(dogs, "shotgun"))
    buy(dogs, "boltgun")
    for page in (client.get(history), client.get(history, {"kind": "undo"})):
        assert "Undid: Bought Shotgun" in page.text
        assert ">Redo</button>" not in page.text
