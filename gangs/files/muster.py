"""Turning a gang list into a gang, by the rules that the builder uses."""

from dataclasses import replace

from armoury import shipped
from gangs.files import career, equipping
from gangs.files.gang_list import GangList, ListedFighter, Unreadable
from gangs.files.matching import match
from gangs.rules import hiring
from gangs.rules.problems import Problem
from gangs.rules.state import Advance, FighterState, GangState


def muster(gang_list: GangList) -> tuple[GangState, list[Problem]]:
    """The gang, and those of its problems that only the list shows."""
    ruleset = match([shipped.load(key) for key in shipped.keys()], gang_list.ruleset, "ruleset")  # noqa: SIM118
    house = match(ruleset.houses, gang_list.house, f"{ruleset.name} House")
    gang = GangState(gang_list.name, ruleset, house, ruleset.budget, credits=ruleset.budget)
    fighters, problems = [], []
    for number, listed in enumerate(gang_list.fighters, start=1):
        fighter, found = _fighter(gang, listed, str(number))
        fighters.append(fighter)
        problems += found
    spent = sum(f.value + sum(gear.total_paid for gear in f.gear) for f in fighters)
    gang = replace(gang, fighters=tuple(fighters), credits=gang.budget - spent)
    return gang, list(dict.fromkeys(problems))


def _fighter(
    gang: GangState, listed: ListedFighter, fighter_id: str
) -> tuple[FighterState, list[Problem]]:
    ruleset, who = gang.ruleset, listed.name
    if ruleset.campaign is None and (listed.advancements or listed.injuries):
        raise Unreadable(f"{who}: {ruleset.name} has no advancements or injuries.")
    kind = match(gang.house.fighter_types, listed.type, f"{gang.house.name} fighter type", who)
    items = [match(ruleset.items, name, f"{ruleset.name} item", who) for name in listed.equipment]
    skills = [match(ruleset.skills, name, "skill", who) for name in listed.skills]
    improved = [
        match(ruleset.characteristics, name, "characteristic", who) for name in listed.advancements
    ]
    injuries = [match(gang.tables.injuries, name, "injury", who) for name in listed.injuries]

    fighter = hiring.recruit(ruleset, kind, listed.name)
    starting = (Advance("starting", skill=s) for s in skills if s not in fighter.born_skills)
    fighter = replace(fighter, id=fighter_id, advances=tuple(starting))
    fighter, in_the_shop = equipping.equip(gang, fighter, items)
    fighter, since = career.live_through(gang, fighter, improved, injuries)
    return fighter, in_the_shop + since
