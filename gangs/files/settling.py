"""Settling the names in a typed list or a spreadsheet, with the player's answers."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from armoury.schema import House, Ruleset
from gangs.files import review as reviewing
from gangs.files.gang_list import (
    GangList,
    ListedAdvancement,
    ListedFighter,
    ListedInjury,
    ListedItem,
    Unreadable,
)
from gangs.files.review import Review, nearest
from gangs.rules import injury


def settle(gang_list: GangList, ruleset: Ruleset, review: Review) -> GangList:
    house = house_for(ruleset, gang_list.house, review, nearest)
    return replace(
        gang_list,
        ruleset=ruleset.key,
        house=house.key,
        custom_house=None if house.key in ruleset.house else house,
        fighters=tuple(_fighter(ruleset, house, each, review) for each in gang_list.fighters),
    )


def house_for(
    ruleset: Ruleset,
    written: str,
    review: Review,
    guess: Callable[[Sequence[House], str], str | None],
) -> House:
    if written:
        house, _ = review.find("House", ruleset.houses, written, guess=guess)
        return house or reviewing.custom_house(written)
    house, _ = review.find("House", ruleset.houses, "", keep=[("", "Choose one")])
    if house is None:
        raise Unreadable("The gang has no “house”. Choose one.")
    return house


def _fighter(
    ruleset: Ruleset, house: House, listed: ListedFighter, review: Review
) -> ListedFighter:
    who, ranks = listed.name, reviewing.custom_ranks(ruleset)
    kind, finding = review.find(
        "fighter type", house.fighter_types, listed.type, who, guess=nearest, keep=ranks
    )
    if kind is None:
        custom = reviewing.custom_type(house, listed.type, finding, review.cost(finding))
        listed = replace(listed, custom_type=custom)
    equipment = tuple(_item(ruleset, entry, who, review) for entry in listed.equipment)
    skills, own_skills = [], []
    for written in listed.skills:
        if skill := review.find("skill", ruleset.skills, written, who, guess=nearest)[0]:
            skills.append(skill.key)
        else:
            own = reviewing.custom_skill(written)
            own_skills.append(ListedAdvancement(origin="starting", custom_skill=own))
    gained = (_advancement(ruleset, entry, who, review) for entry in listed.advancements)
    return replace(
        listed,
        type=kind.key if kind else listed.type,
        equipment=equipment,
        skills=tuple(skills),
        advancements=(*own_skills, *gained),
        injuries=tuple(_injury(ruleset, entry, who, review) for entry in listed.injuries),
    )


def _item(ruleset: Ruleset, entry: str | ListedItem, who: str, review: Review) -> str | ListedItem:
    if not isinstance(entry, str):
        return entry
    item, finding = review.find("item", ruleset.items, entry, who, guess=nearest)
    if item:
        return item.key
    return ListedItem(name=entry, custom=reviewing.custom_item(entry), paid=review.cost(finding))


def _advancement(
    ruleset: Ruleset, entry: str | ListedAdvancement, who: str, review: Review
) -> str | ListedAdvancement:
    if not isinstance(entry, str):
        return entry
    found, finding = review.find("advancement", ruleset.characteristics, entry, who, guess=nearest)
    if found:
        return found.key
    own = reviewing.custom_skill(entry)
    return ListedAdvancement(origin="bought", custom_skill=own, value=review.cost(finding))


def _injury(
    ruleset: Ruleset, entry: str | ListedInjury, who: str, review: Review
) -> str | ListedInjury:
    if not isinstance(entry, str):
        return entry
    found, _ = review.find("injury", injury.table(ruleset), entry, who, guess=nearest)
    return found.key if found else ListedInjury(name=reviewing.custom_entry(entry)["name"])
