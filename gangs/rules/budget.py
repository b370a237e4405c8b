from armoury.common.wording import count
from gangs.rules.problems import Problem
from gangs.rules.state import GangState


def refusals(gang: GangState, price: int, what: str) -> list[Problem]:
    """Why the gang cannot pay. Something free is always affordable, even in debt."""
    if price <= 0 or price <= gang.credits:
        return []
    message = f"{what} costs {count(price, 'credit')}, and the gang has {gang.credits:,}."
    return [Problem("over-budget", message, brief=f"{price - gang.credits:,} credits short")]


def problems(gang: GangState) -> list[Problem]:
    if gang.credits >= 0:
        return []
    over = count(-gang.credits, "credit")
    if gang.founding:
        return [Problem("over-budget", f"The gang is {over} over its budget of {gang.budget:,}.")]
    return [Problem("over-budget", f"The gang is {over} in debt.")]


def forfeit(gang: GangState) -> int:
    """What finishing the founding throws away."""
    return max(gang.credits, 0) if gang.ruleset.unspent == "lost" else 0
