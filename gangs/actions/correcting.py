"""Putting right what a player entered by hand, and making the choices that traits ask for."""

from collections import Counter

import msgspec

from armoury.common.wording import count, listed
from armoury.schema.equipment import Item as ItemType
from armoury.schema.fighters import FighterType
from gangs.actions.custom import custom_key, doubts
from gangs.ledger.write import ActionRequest, edit
from gangs.models import Event, Fighter, Item
from gangs.roster import Roster
from gangs.rules import budget, check, trait_grants
from gangs.rules.problems import Impossible, Problem
from gangs.rules.state import GangState


def correct_fighter(
    *,
    call: ActionRequest,
    gang_id: str,
    fighter_id: str,
    name: str,
    kind: FighterType,
    paid: int,
) -> Event:
    with edit(call, "edit", gang_id) as (w, roster):
        w.by_hand()
        before, row = roster.state(), roster.get(Fighter, fighter_id)
        old = before.member(fighter_id)
        if not row.custom_type:
            raise Impossible(f"{old.name}'s profile comes from the ruleset.")
        if (name, kind, paid) == (old.name, old.type, row.paid):
            raise Impossible(f"Nothing about {name} has changed.")
        difference = paid - row.paid
        row.name, row.custom_type, row.profile = name, msgspec.to_builtins(kind), kind.profile
        row.paid, row.value = paid, kind.cost
        if kind.rank != old.type.rank:  # Otherwise a promotion stands.
            row.rank = kind.rank
        w.require(
            _newly_broken(before, roster.state())
            + budget.refusals(before, difference, "The difference")
        )
        roster.gang.credits -= difference
        return w.record(f"Corrected {name} ({kind.name}).")


def correct_item(
    *, call: ActionRequest, gang_id: str, item_id: str, item: ItemType, every_copy: bool = False
) -> Event:
    with edit(call, "edit", gang_id) as (w, roster):
        w.by_hand()
        before = roster.state()
        _, gear = before.find(item_id)
        if not gear.custom:
            raise Impossible(f"{gear.item.name} comes from the ruleset.")
        if item == gear.item:
            raise Impossible(f"Nothing about {item.name} has changed.")
        rows = custom_copies(roster, gear.item.key)
        if len(rows) > 1 and not every_copy:
            rows = [roster.get(Item, item_id)]
            item = msgspec.structs.replace(item, key=custom_key())
        if item.kind != "weapon" and any(before.find(row.id)[1].fittings for row in rows):
            raise Impossible(f"Take the ammunition and attachments off {gear.item.name} first.")
        for row in rows:
            row.key, row.custom = item.key, msgspec.to_builtins(item)
        w.require(_newly_broken(before, roster.state()))
        copies = f" ({count(len(rows), 'copy', 'copies')})" if len(rows) > 1 else ""
        return w.record(f"Corrected {item.name}{copies}.{doubts(before.ruleset, item)}")


def custom_copies(roster: Roster, key: str) -> list[Item]:
    """A weapon that has spent a profile is custom, but shares its key with those as listed."""
    return [row for row in roster.all(Item) if row.custom and row.key == key]


def choose_trait(
    *, call: ActionRequest, gang_id: str, item_id: str, trait: str, line: str
) -> Event:
    """A choice is made once, so a second one is a change by hand."""
    with edit(call, "edit", gang_id) as (w, roster):
        gang = roster.state()
        _, gear = gang.find(item_id)
        open_to = trait_grants.choices(gang.ruleset, gear)
        choice = next((each for each in open_to if each.trait.key == trait), None)
        if choice is None:
            raise Impossible(f"{gear.item.name} has no such choice to make.")
        if line not in (offered := choice.trait.roster.choices):
            raise Impossible(f"{choice.trait.name} gives {listed(offered, 'or')}.")
        if line == choice.chosen:
            raise Impossible(f"{gear.item.name} already has {line}.")
        if choice.chosen:
            w.by_hand()
        row = roster.get(Item, item_id)
        row.choices = row.choices | {trait: line}
        return w.record(f"{choice.trait.name} gives {gear.item.name} {line}.")


def _newly_broken(before: GangState, after: GangState) -> list[Problem]:
    """Compared by kind and fighter, since a new name would reword an old breach."""
    old = Counter((problem.code, problem.fighter_id) for problem in check.problems(before))
    found = [problem for problem in check.problems(after) if not problem.unfinished]
    fresh = Counter((problem.code, problem.fighter_id) for problem in found) - old
    return [problem for problem in found if (problem.code, problem.fighter_id) in fresh]
