"""Everything that is wrong with a gang as it stands."""

from gangs.rules import budget, characteristics, composition, loadout, skills, trait_grants
from gangs.rules.problems import Problem
from gangs.rules.state import GangState


def problems(gang: GangState) -> list[Problem]:
    found = budget.problems(gang) + composition.problems(gang)
    for fighter in gang.members:
        found += loadout.problems(gang, fighter)
        found += trait_grants.problems(gang.ruleset, fighter)
        found += skills.problems(gang, fighter)
        found += characteristics.problems(gang.ruleset, fighter)
    return found
