"""Sets what the players were told beside what the database holds."""

import sys
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from django.db.models import Count

from benchmarks.crowd.browser import Record
from benchmarks.timing import Figure
from campaigns.models import Battle, Draft
from gangs.ledger import audit
from gangs.models import Event, Gang

# With the least of each that a run must see done, so that it cannot pass by doing nothing.
ACTIONS = {
    "gang-buy": ("Purchases", 50),
    "gang-sell": ("Sales", 5),
    "battle-apply": ("Reports applied", 5),
    "undo": ("Undos", 5),
    "offer-make": ("Offers made", 1),
    "offer-accept": ("Offers accepted", 0),
    "cycle-start": ("Cycles started", 1),
}


class AtLeast(Figure):
    @property
    def missed(self) -> bool:
        return self.limit is not None and self.value < self.limit

    def __str__(self) -> str:
        return super().__str__().replace(">", "<")


@dataclass(frozen=True)
class Books:
    """The events made since `after`, an event's id, and the requests that asked for them."""

    record: Record
    after: int

    @classmethod
    def open(cls) -> "Books":
        return cls(Record(), Event.objects.latest("id").id)

    def done(self) -> dict[str, Figure]:
        told = [(each.route, each.token) for each in self.record.attempts if each.acknowledged]
        counts = Counter(route for route, _ in set(told))
        return {
            **{name: AtLeast(counts[route], least) for route, (name, least) in ACTIONS.items()},
            "Acknowledged twice": AtLeast(len(told) - counts.total(), 1),
        }

    def faults(self) -> dict[str, Figure]:
        told = {each.token for each in self.record.attempts if each.acknowledged}
        made = dict(Event.objects.filter(id__gt=self.after).values_list("token", "text"))
        found: Mapping[str, Iterable[str]] = {
            "Acknowledged, but missing": told - made.keys(),
            "Made twice, or though refused": [made[token] for token in made.keys() - told],
            "Battles with a part missing": _broken_battles(),
            "Audit differences": [
                f"{gang}: {line}" for gang in Gang.objects.all() for line in audit.differences(gang)
            ],
        }
        return {name: _none_allowed(name, sorted(lines)) for name, lines in found.items()}

    def cut_off(self) -> dict[str, Figure]:
        """What had become of each action when it went unanswered, by its event's time."""
        made = dict(Event.objects.filter(id__gt=self.after).values_list("token", "created"))
        cut = [(made.get(each.token), at) for each in self.record.attempts if (at := each.cut_off)]
        there = sum(created is not None and created < at for created, at in cut)
        refused = sum(created is None for created, _ in cut)
        return {
            "Actions cut off, and sent again": AtLeast(len(cut), 1),
            "  already there": Figure(there),
            "  absent, then made": Figure(len(cut) - there - refused),
            "  absent, then refused": Figure(refused),
        }


def _broken_battles() -> list[str]:
    """A battle has two sides, a report that names its event, and that event a line for each."""
    standing = Event.objects.standing().filter(kind="battle").annotate(lines=Count("entries"))
    lines = dict(standing.values_list("ref", "lines"))
    refs = dict(Draft.objects.values_list("id", "event_ref"))
    broken = [
        str(battle)
        for battle in Battle.objects.annotate(gangs=Count("sides"))
        if (lines.pop(refs.get(battle.id, ""), 0), battle.gangs) != (2, 2)
    ]
    return broken + [f"event {ref} has no battle" for ref in lines]


def _none_allowed(name: str, lines: list[str]) -> Figure:
    for line in lines[:3]:
        print(f"{name}: {line}", file=sys.stderr)
    return Figure(len(lines), 0)
