"""Who a gang must have, and how many of each it may."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gangs.rules import advancement, characteristics
from gangs.rules.problems import Impossible, Problem
from gangs.rules.state import FighterState, GangState
from gangs.rules.wording import count, listed


def problems(gang: GangState) -> list[Problem]:
    return [problem for problem, _ in _measured(gang, gang.members).values()]


def refusals(gang: GangState, newcomer: FighterState) -> list[Problem]:
    """What a newcomer would make worse. While founding, what is only unfinished can wait."""
    before = _measured(gang, gang.members)
    after = _measured(gang, (*gang.members, newcomer))
    return [
        replace(problem, message=f"With this {newcomer.type.name}: {problem.message}")
        for rule, (problem, excess) in after.items()
        if excess > (before[rule][1] if rule in before else 0)
        and not (problem.unfinished and gang.founding)
    ]


def champions_allowed(gang: GangState) -> int | None:
    rules = gang.ruleset.composition
    if rules.max_champions is None or not rules.reputation_per_extra_champion:
        return rules.max_champions
    return rules.max_champions + gang.reputation // rules.reputation_per_extra_champion


def leaderless(gang: GangState) -> bool:
    """Never, in a game that has no Leaders."""
    return "leader" in gang.ruleset.rank and not any(f.rank.key == "leader" for f in gang.members)


def successors(gang: GangState) -> list[FighterState]:
    """Those with the best claim to a leaderless gang. The player settles a tie."""
    if not gang.ruleset.campaign or not leaderless(gang):
        return []
    deciding = gang.ruleset.characteristic[gang.ruleset.campaign.succession_characteristic]

    def claim(fighter: FighterState) -> tuple[int, float, int]:
        value = characteristics.permanent(gang.ruleset, fighter, deciding.key)
        return (
            fighter.rank.succession or 0,
            float("inf") if value is None else -value * deciding.step,
            -advancement.taken(gang, fighter),
        )

    heirs = [f for f in gang.members if f.rank.succession is not None and f.type.may_lead]
    best = min(map(claim, heirs), default=None)
    return [heir for heir in heirs if claim(heir) == best]


def succession_refusals(gang: GangState, heir: FighterState) -> list[Problem]:
    if "leader" not in gang.ruleset.rank:
        raise Impossible(f"{gang.ruleset.name} has no Leaders.")
    if heir.rank.key == "leader":
        raise Impossible(f"{heir.name} already leads the gang.")
    if leader := next((f for f in gang.members if f.rank.key == "leader"), None):
        return [Problem("leader-count", f"{leader.name} still leads the gang.")]
    claimants = successors(gang)
    if heir in claimants:
        return []
    if not claimants or not heir.type.may_lead or heir.rank.succession is None:
        return [Problem("succession", f"{heir.name} cannot lead a gang.")]
    better = listed((claimant.name for claimant in claimants), "or")
    return [Problem("succession", f"{better} has the better claim to lead.")]


def _measured(gang: GangState, members: Sequence[FighterState]) -> dict[str, tuple[Problem, int]]:
    """Each broken rule, with how far it is broken."""
    found = (*_leaders(gang, members), *_champions(gang, members), *_gangers(gang, members))
    # A shortfall can grow unasked, by a death, so an override allows only the one that it saw.
    return {
        rule: (replace(problem, subject=f"{rule} {n}" if problem.unfinished else rule), n)
        for rule, problem, n in (*found, *_limits(members))
    }


Finding = Iterator[tuple[str, Problem, int]]


def _leaders(gang: GangState, members: Sequence[FighterState]) -> Finding:
    wanted = gang.ruleset.composition.leaders
    have = sum(fighter.rank.key == "leader" for fighter in members)
    if wanted is None or have == wanted:
        return
    if have < wanted:
        problem = Problem("leader-count", "The gang needs a Leader.", unfinished=True)
        yield "no-leader", problem, wanted - have
    else:
        message = f"A gang has {count(wanted, 'Leader')}, not {have}."
        yield "leaders", Problem("leader-count", message, brief="Has a Leader"), have - wanted


def _champions(gang: GangState, members: Sequence[FighterState]) -> Finding:
    allowed = champions_allowed(gang)
    have = sum(fighter.rank.key == "champion" for fighter in members)
    if allowed is not None and have > allowed:
        message = f"The gang may have {count(allowed, 'Champion')}, not {have}."
        problem = Problem("too-many-champions", message, brief=f"At most {allowed} Champions")
        yield "champions", problem, have - allowed


def _gangers(gang: GangState, members: Sequence[FighterState]) -> Finding:
    rules = gang.ruleset.composition
    counted = [fighter for fighter in members if fighter.type.ratio != "outside"]
    have = sum(
        fighter.rank.key in ("ganger", "specialist") and fighter.type.ratio == "by-rank"
        for fighter in counted
    )
    others = len(counted) - have
    if rules.gangers_match_others and others > max(have, rules.min_gangers):
        wanted, reason = others, "Gangers must make up at least half of the gang"
    else:
        wanted, reason = rules.min_gangers, f"A gang needs at least {rules.min_gangers} Gangers"
    if have < wanted:
        message = f"{reason}: hire {wanted - have} more."
        problem = Problem("too-few-gangers", message, unfinished=True, brief="Needs more Gangers")
        yield "gangers", problem, wanted - have


def _limits(members: Sequence[FighterState]) -> Finding:
    limited = {f.type.key: f.type for f in members if f.type.limit is not None}
    for key, kind in limited.items():
        excess = sum(fighter.type.key == key for fighter in members) - (kind.limit or 0)
        if excess > 0:
            code = "too-many-champions" if kind.rank == "champion" else "too-many-of-type"
            message = f"The gang may have no more than {kind.limit} {kind.name}."
            yield key, Problem(code, message, brief=f"At most {kind.limit}"), excess
