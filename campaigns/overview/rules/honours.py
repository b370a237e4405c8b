"""The fighters whom a campaign talks about."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from armoury.common.wording import count
from gangs.rules.state import FORMER


@dataclass(frozen=True, slots=True)
class Career:
    id: str
    name: str
    gang_id: str
    gang: str
    status: str
    captor: str | None
    kills: int
    scars: int
    cost: int


@dataclass(frozen=True, slots=True)
class Honour:
    title: str
    holder: Career
    feat: str
    level: int  # How many others have done as well.


def awarded(careers: Sequence[Career]) -> list[Honour]:
    """The dead keep their kills and scars, but cost nothing. Nobody is honoured for a nought."""
    serving = [career for career in careers if career.status not in FORMER]
    found = (
        _best("Most kills", careers, lambda career: career.kills, "kill"),
        _best("Most scarred", careers, lambda career: career.scars, "injury", "injuries"),
        _best("Most expensive", serving, lambda career: career.cost, "credit"),
    )
    return [honour for honour in found if honour]


def _best(
    title: str, careers: Sequence[Career], score: Callable[[Career], int], *noun: str
) -> Honour | None:
    most = max(map(score, careers), default=0)
    if most <= 0:
        return None
    level = [career for career in careers if score(career) == most]
    holder = min(level, key=lambda career: (career.name.casefold(), career.id))
    return Honour(title, holder, count(most, *noun), len(level) - 1)
