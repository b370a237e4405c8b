"""What each name in a file is taken for: by a match, by a guess, or by the player's answer."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from armoury.common import names
from armoury.schema.equipment import Item
from armoury.schema.fighters import FighterType, House, Skill
from armoury.schema.ranks import Access
from armoury.schema.ruleset import Ruleset
from armoury.validation.limits import MOST_CREDITS, NAME_LENGTH
from gangs.files.gang_list import Unreadable
from gangs.rules import hiring

MOST_DOUBTS = 200
CUSTOM = "*"  # Begins the answer for anything that is kept as it was written.
AS_READ = "+"  # The answer for a name that was made sense of by its parts.

Outcome = Literal["matched", "guessed", "unknown", "chosen"]
Option = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Box:
    """Something more to ask about a name that is kept."""

    field: str
    label: str
    value: str
    choices: Sequence[Option] = ()


@dataclass(slots=True)
class Finding:
    noun: str
    written: str
    field: str  # Names its answer.
    outcome: Outcome
    answer: str
    options: tuple[Option, ...]
    holders: dict[str, None]  # Who has it, in order.
    others: Sequence[names.Named] = ()
    cost: int | None = None  # Asked only where the file leaves a custom thing without one.
    cells: Sequence[Box] = ()  # A custom weapon's profile.
    boxes: Sequence[Box] = ()

    @property
    def taken_for(self) -> str:
        labels = dict(self.options) | {entry.key: entry.name for entry in self.others}
        return labels.get(self.answer, "")


class Review:
    """Each name is looked into once, however many fighters have it."""

    def __init__(self, answers: Mapping[str, str]) -> None:
        self.answers = answers
        self.notes: list[str] = []
        self._findings: dict[tuple[str, str], Finding] = {}
        self._doubts = 0

    @property
    def findings(self) -> list[Finding]:
        return list(self._findings.values())

    def find(
        self,
        noun: str,
        entries: Sequence[names.E],
        written: str,
        holder: str = "",
        *,
        guess: Callable[[Sequence[names.E], str], str | None] | None = None,
        keep: Sequence[Option] = ((CUSTOM, "Keep as custom"),),
        read: tuple[str, bool] | None = None,
    ) -> tuple[names.E | None, Finding]:
        """`guess` gives an answer, and `keep` lists those that are no entry, the usual first.

        `read` is what the name's parts come to, and whether that is beyond doubt.
        """
        key = (noun, written.casefold())
        if key not in self._findings:
            self._findings[key] = self._look_into(noun, entries, written, guess, keep, read)
        finding = self._findings[key]
        if holder:
            finding.holders[holder] = None
        return next((entry for entry in entries if entry.key == finding.answer), None), finding

    def cost(self, finding: Finding) -> int:
        typed = self.answers.get(f"{finding.field}-cost", "").strip() or "0"
        finding.cost = 0
        if not (typed.isdecimal() and len(typed) < 10 and int(typed) <= MOST_CREDITS):
            raise Unreadable(f"Give “{finding.written}” a cost from 0 to {MOST_CREDITS:,}.")
        finding.cost = int(typed)
        return finding.cost

    def _look_into(
        self,
        noun: str,
        entries: Sequence[names.E],
        written: str,
        guess: Callable[[Sequence[names.E], str], str | None] | None,
        keep: Sequence[Option],
        read: tuple[str, bool] | None,
    ) -> Finding:
        digest = hashlib.sha256(f"{noun} {written.casefold()}".encode()).hexdigest()
        name = f"pick-{digest[:12]}"
        if not read and (found := names.find(entries, written)):
            options = ((found.key, found.name),)
            return Finding(noun, written, name, "matched", found.key, options, {})
        if read and read[1]:
            return Finding(noun, written, name, "matched", AS_READ, ((AS_READ, read[0]),), {})
        self._doubts += 1
        if self._doubts > MOST_DOUBTS:
            raise Unreadable(
                f"More than the limit of {MOST_DOUBTS} names are unknown. Is the ruleset right?"
            )
        guessed = AS_READ if read else guess(entries, written) if guess else None
        usual = guessed or keep[0][0]
        near = {guessed, nearest(entries, written)}
        first = (*((e.key, e.name) for e in entries if e.key in near), *keep)
        if read:
            first = ((AS_READ, read[0]), *first)
        others = sorted((e for e in entries if e.key not in near), key=_alphabetical)
        answer = self.answers.get(name, usual)
        if answer not in {*dict(first), *(entry.key for entry in others)}:
            answer = usual
        outcome: Outcome = "chosen" if answer != usual else "guessed" if guessed else "unknown"
        return Finding(noun, written, name, outcome, answer, first, {}, others)


def nearest(entries: Sequence[names.E], written: str) -> str | None:
    """The guess for what a person typed."""
    meant = names.suggest(entries, written)
    return next((entry.key for entry in entries if entry.name == meant), None)


def mistyped(entries: Sequence[names.E], written: str) -> str | None:
    """A stricter guess, for a list in which a name that is merely alike is another thing."""
    near = nearest(entries, written)
    spellings = (name for e in entries if e.key == near for name in (e.name, *e.aliases))
    return near if any(names.is_slip(written, name) for name in spellings) else None


def custom_key(written: str) -> str:
    """The same for every one of a kind, and each time that the file is read."""
    return f"custom-{hashlib.sha256(written.casefold().encode()).hexdigest()[:12]}"


def custom_entry(written: str) -> dict[str, Any]:
    """The fields that every entry has. A name too long for a card is kept whole in the text."""
    name = written[:NAME_LENGTH].strip()
    return {"key": custom_key(written), "name": name, "text": "" if name == written else written}


def custom_item(written: str) -> Item:
    return Item(**custom_entry(written), kind="wargear")


def custom_skill(written: str) -> Skill:
    return Skill(**custom_entry(written))


def custom_house(written: str) -> House:
    return House(**custom_entry(written), fighter_types=())


def custom_type(
    house: House, written: str, finding: Finding, cost: int, ruleset: Ruleset | None = None
) -> FighterType:
    """It learns from the same skill sets as the House's own fighters of its rank."""
    rank = finding.answer.removeprefix(CUSTOM)
    peers = (kind.access for kind in house.fighter_types if kind.rank == rank)
    return FighterType(
        **custom_entry(written),
        rank=rank,
        cost=cost,
        access=next(peers, Access()),
        ratio=hiring.custom_ratio(rank, ruleset),
    )


def custom_ranks(ruleset: Ruleset) -> list[Option]:
    """The answers that keep a fighter type. Most fighters are Gangers, so that one is first."""
    ranks = {rank.key: rank.name for rank in ruleset.ranks} or {"other": "Other"}
    order = sorted(ranks, key=lambda key: ruleset.role_of(key) != "ganger")
    return [(f"{CUSTOM}{key}", f"Custom, ranked as {ranks[key]}") for key in order]


def _alphabetical(entry: names.Named) -> str:
    return entry.name.strip('"').casefold()
