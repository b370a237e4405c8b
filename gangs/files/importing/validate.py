"""Holding all that a gang list states within bounds, so that no page fails on it later."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import msgspec
from msgspec import structs

from armoury.common import names
from armoury.schema.equipment import Item
from armoury.schema.fighters import FighterType, House, Skill
from armoury.schema.ruleset import Ruleset
from armoury.store import shipped
from armoury.validation import limits
from armoury.validation import ruleset as validation
from armoury.validation.ruleset import BadRuleset
from gangs.files.gang_list import GangList, ListedAdvancement, ListedItem, Unreadable
from gangs.files.importing.matching import match
from gangs.rules import change_ruleset

LONGEST_CELL = 300
_STEP = re.compile(r"\.(\w+)|\[(\d+)\]")


def shaped(document: dict[str, Any]) -> GangList:
    """Every field has the right type and size."""
    try:
        return msgspec.convert(document, GangList)
    except msgspec.ValidationError as error:
        problem, _, path = str(error).partition(" - at ")
        if "regex" in problem:
            problem = "it holds a character that cannot be used there"
        steps = (name or f"entry {int(index) + 1}" for name, index in _STEP.findall(path))
        raise Unreadable(f"{' > '.join(steps) or 'The gang'}: {problem[:200]}.") from error


def ruleset_of(gang_list: GangList) -> Ruleset:
    """A file's own rules bear a shipped ruleset's name only if they are the same in every way."""
    ours = [shipped.load(key) for key in shipped.keys()]  # noqa: SIM118
    rules = gang_list.rules
    if rules is None:
        return match(ours, gang_list.ruleset, "ruleset")
    if rules in ours:
        return ours[ours.index(rules)]
    try:
        rules = validation.build(msgspec.to_builtins(rules))
    except BadRuleset as error:
        raise Unreadable(f"rules > {error}") from error
    if names.normalise(rules.name) in {names.normalise(each.name) for each in ours}:
        return structs.replace(rules, name=f"{rules.name[: limits.NAME_LENGTH]} (imported)")
    return rules


def check(gang_list: GangList, ruleset: Ruleset) -> None:
    shaped(msgspec.to_builtins(replace(gang_list, rules=None)))
    seen = set()
    for who, entry in _definitions(gang_list):
        if (written := msgspec.json.encode(entry)) not in seen:
            seen.add(written)
            try:
                _check_definition(ruleset, entry)
            except BadRuleset as error:
                raise Unreadable(f"{who}: {error}") from error


def _definitions(gang_list: GangList) -> Iterator[tuple[str, House | FighterType | Item | Skill]]:
    if gang_list.custom_house:
        yield "custom_house", gang_list.custom_house
    holders = [("The stash", gang_list.stash)]
    for fighter in gang_list.fighters:
        holders.append((fighter.name, fighter.equipment))
        if fighter.custom_type:
            yield fighter.name, fighter.custom_type
        for gained in fighter.advancements:
            if isinstance(gained, ListedAdvancement) and gained.custom_skill:
                yield fighter.name, gained.custom_skill
    for who, entries in holders:
        for entry in entries:
            if isinstance(entry, ListedItem):
                yield from ((who, part.custom) for part in (entry, *entry.fittings) if part.custom)


def _check_definition(ruleset: Ruleset, entry: House | FighterType | Item | Skill) -> None:
    # A player's own words may hold more than a ruleset's.
    if len(entry.text) > limits.TEXT_LENGTH or "\0" in entry.text:
        raise BadRuleset(f"a description may have {limits.TEXT_LENGTH:,} printable characters.")
    entry = structs.replace(entry, text="")
    if isinstance(entry, FighterType):
        if fault := limits.text_fault(entry.rank, limits.KEY_LENGTH):
            raise BadRuleset(f"a custom fighter type's rank {fault}")
        kind = structs.replace(entry, cost=abs(entry.cost))  # A custom one may lower the rating.
        entry = House(key="custom", name="Custom", fighter_types=(kind,))
    if isinstance(entry, Item):
        entry = _with_short_cells(entry)
    validation.check_loose(ruleset, entry)
    if (isinstance(entry, House) and entry != change_ruleset.kept_house(entry, ruleset)) or (
        isinstance(entry, Item) and entry != change_ruleset.kept_item(entry, ruleset)
    ):
        raise BadRuleset(f"a custom entry refers to something that {ruleset.name} does not have.")


def _with_short_cells(item: Item) -> Item:
    def short(text: str) -> str:
        if fault := limits.text_fault(text, LONGEST_CELL):
            raise BadRuleset(f"a custom item's trait or value {fault}")
        return text.strip()[: limits.CELL_LENGTH]

    profiles = (
        structs.replace(
            profile,
            name=short(profile.name) or item.name,
            values={key: short(value) for key, value in profile.values.items()},
            traits=tuple(map(short, profile.traits)),
        )
        for profile in item.profiles
    )
    return structs.replace(item, profiles=tuple(profiles), traits=tuple(map(short, item.traits)))
