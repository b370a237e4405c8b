"""Which of a gang's breaches somebody has decided to allow."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from gangs.rules.problems import Override, Problem

# Refused under one code, and standing afterwards under another.
_STANDS_AS = {"rank": "advancement-not-allowed"}


def marked(problems: Iterable[Problem], overrides: Sequence[Override]) -> list[Problem]:
    return [
        replace(problem, override=next((o for o in overrides if o.allows(problem)), None))
        for problem in problems
    ]


def granted(
    standing: Iterable[Problem], overruled: Sequence[Problem], given: Override
) -> Iterator[Override]:
    """What `given` allows for good: each breach that is left by a refusal that it overruled."""
    for problem in standing:
        if refusal := next((each for each in overruled if _left(each, problem)), None):
            # One that named no fighter, as for a rare item, follows the item from hand to hand.
            fighter_id = problem.fighter_id if refusal.fighter else ""
            yield replace(given, code=problem.code, subject=problem.subject, fighter_id=fighter_id)


def _left(refusal: Problem, problem: Problem) -> bool:
    code = _STANDS_AS.get(refusal.code, refusal.code)
    if (code, refusal.subject) != (problem.code, problem.subject):
        return False
    if refusal.fighter_id:
        return refusal.fighter_id == problem.fighter_id
    return refusal.fighter in (None, problem.fighter)  # A recruit has a name, but no id yet.
