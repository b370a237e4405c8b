from armoury.schema import Ruleset
from gangs.rules.problems import Impossible


def per_turf(ruleset: Ruleset) -> int:
    if ruleset.campaign is None:
        raise Impossible(f"{ruleset.name} has no campaign rules.")
    return ruleset.campaign.income_per_turf


def from_turf(ruleset: Ruleset, turf_size: int) -> int:
    """What a gang draws as each cycle after the first starts."""
    return turf_size * per_turf(ruleset)
