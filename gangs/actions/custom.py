"""One-off fighters, items and skills. Each is stored on its own row, and no ruleset changes."""

from collections.abc import Mapping, Sequence

from armoury.schema import Access, FighterType, Item, RankKey, Skill
from gangs.actions import effects
from gangs.actions.lookup import named
from gangs.ledger.door import Call, edit
from gangs.models import Event, Fighter, new_id
from gangs.rules import budget, hiring, loadout, skills
from gangs.rules.problems import Impossible
from gangs.rules.state import Advance, Gear
from gangs.rules.wording import count


def custom_key() -> str:
    return f"custom-{new_id()}"


def hire_custom(
    *,
    call: Call,
    gang_id: str,
    name: str,
    type_name: str,
    rank: RankKey,
    cost: int,
    profile: Mapping[str, int],
    value: int | None = None,
    primary: Sequence[str] = (),
) -> Event:
    """With the rank "other", as a hired gun or pet has, the fighter stands outside the ratio."""
    with edit(call, "hire", gang_id) as (w, roster):
        w.by_hand()
        gang = roster.state()
        kind = FighterType(
            key=custom_key(),
            name=type_name,
            rank=rank,
            cost=cost if value is None else value,
            profile=dict(profile),
            access=Access(primary=tuple(primary)),
            ratio="outside" if rank == "other" else "by-rank",
        )
        recruit = hiring.recruit(gang.ruleset, kind, name)
        w.require(hiring.refusals(gang, recruit, cost))
        effects.enlist(w, roster, recruit, paid=cost)
        roster.gang.credits -= cost
        return w.record(f"Hired {name} ({type_name}, custom) for {count(cost, 'credit')}.")


def add_custom_item(
    *,
    call: Call,
    gang_id: str,
    item: Item,
    cost: int,
    value: int | None = None,
    fighter_id: str = "",
) -> Event:
    with edit(call, "buy", gang_id) as (w, roster):
        w.by_hand()
        gang = roster.state()
        fighter = gang.member(fighter_id) if fighter_id else None
        gear = Gear(item, paid=cost, value=cost if value is None else value, custom=True)
        w.require([*loadout.refusals(gang, fighter, gear), *budget.refusals(gang, cost, item.name)])
        effects.equip(w, roster, gear, fighter_id=fighter_id)
        roster.gang.credits -= cost
        where = loadout.describe_place(fighter, None)
        return w.record(f"Added {item.name} (custom) for {where}: {count(cost, 'credit')}.")


def grant_skill(
    *, call: Call, gang_id: str, fighter_id: str, name: str, text: str = "", value: int = 0
) -> Event:
    """The ruleset's skill of that name or, given its `text`, a custom one. It costs no XP."""
    with edit(call, "advance", gang_id) as (w, roster):
        w.by_hand()
        gang = roster.state()
        fighter = gang.member(fighter_id)
        if text:
            skill = Skill(key=custom_key(), name=name, text=text)
        else:
            try:
                skill = named(gang.ruleset.skills, name, "skill")
            except Impossible as error:
                raise Impossible(f"{error} For a skill of your own, say what it does.") from None
        if skills.has(fighter, skill.key):
            raise Impossible(f"{fighter.name} already has {skill.name}.")
        gained = Advance("granted", skill=skill, value=value)
        effects.advance(w, roster, roster.get(Fighter, fighter_id), gained)
        return w.record(f"{fighter.name} was given {skill.name}, worth {count(value, 'credit')}.")
