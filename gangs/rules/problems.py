from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Problem:
    code: str
    message: str
    fighter: str | None = None
    fighter_id: str = ""
    unfinished: bool = False  # Something still to do, not a breach.
    brief: str = ""  # A few words for a dimmed button.


class Impossible(Exception):
    """A request that makes no sense, so that no override can allow it."""


class Refused(Exception):
    """A breach of the rules, which people may decide to allow."""

    def __init__(self, problems: Iterable[Problem], *, may_override: bool) -> None:
        self.problems = tuple(problems)
        self.may_override = may_override
        super().__init__(" ".join(problem.message for problem in self.problems))
