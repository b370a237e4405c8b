"""Putting the lines of someone's equipment to the review. No part of a line is ever dropped."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from armoury.common import spreadsheets
from armoury.schema.equipment import Item, Profile
from armoury.schema.ruleset import Ruleset
from gangs.files.importing import item_names
from gangs.files.importing.item_names import Reading
from gangs.files.importing.review import (
    AS_READ,
    CUSTOM,
    Box,
    Finding,
    Review,
    custom_entry,
    custom_item,
)

WEAPON = f"{CUSTOM}weapon"
KEEP = ((CUSTOM, "Keep as custom wargear"), (WEAPON, "Keep as a custom weapon"))
MOST_SLOTS = 9


@dataclass(frozen=True, slots=True)
class Custom:
    item: Item
    finding: Finding


@dataclass(slots=True)
class Equipment:
    """With `asides`, unknown words in brackets are gathered there and not taken for items."""

    ruleset: Ruleset
    review: Review
    holder: str
    guess: Callable[[Sequence[Item], str], str | None] | None = None
    asides: list[str] | None = None

    def settle(self, written: Sequence[str]) -> list[list[Item | Custom]]:
        """What each line gives."""
        lines = [self._line(text) for text in written]
        keys = [line if isinstance(line, Reading) else _key(line) for line in lines]
        read = item_names.together(self.ruleset, keys)
        return [
            [*items, *self._unknown(text, line)] if isinstance(line, Reading) else [line]
            for text, line, items in zip(written, lines, read, strict=True)
        ]

    def _line(self, written: str) -> Reading | Item | Custom:
        reading = item_names.read(self.ruleset, written)
        item, finding = self._find(written, reading)
        if reading and finding.answer == AS_READ:
            return reading
        return item or self._custom(finding)

    def _unknown(self, written: str, reading: Reading) -> list[Item | Custom]:
        texts = reading.unknown + (reading.asides if self.asides is None else [])
        if self.asides is not None and reading.asides:
            self.asides.append(written)
        found = (self._find(text, None) for text in texts)
        return [item or self._custom(finding) for item, finding in found]

    def _find(self, written: str, reading: Reading | None) -> tuple[Item | None, Finding]:
        return self.review.find(
            "item",
            self.ruleset.items,
            written,
            self.holder,
            guess=self.guess,
            keep=KEEP,
            read=(reading.label, reading.sure) if reading else None,
        )

    def _custom(self, finding: Finding) -> Custom:
        if finding.answer != WEAPON:
            return Custom(custom_item(finding.written), finding)
        return Custom(_weapon(self.ruleset, finding, self.review), finding)


def _key(line: Item | Custom) -> str:
    return line.key if isinstance(line, Item) else line.item.key


def _weapon(ruleset: Ruleset, finding: Finding, review: Review) -> Item:
    """From the boxes that it adds to the finding, so that every copy is the same."""

    def ask(key: str, label: str, choices: Sequence[tuple[str, str]] = (), usual: str = "") -> Box:
        name = f"{finding.field}-{key}"
        typed = " ".join(review.answers.get(name, usual).split())
        return Box(name, label, usual if choices and typed not in dict(choices) else typed, choices)

    cells = {c.key: ask(f"line-{c.key}", f"{c.group} {c.heading}".strip()) for c in ruleset.columns}
    kinds = [("", "Anyone may carry it"), *((c.key, c.name) for c in ruleset.categories)]
    category, traits = ask("category", "Kind", kinds), ask("traits", "Traits")
    slots = ask("slots", "Slots", [(str(n), str(n)) for n in range(MOST_SLOTS + 1)], "1")
    finding.cells = list(cells.values())
    finding.boxes = [traits, category, *([slots] if ruleset.counts_slots else [])]
    entry = custom_entry(finding.written)
    profile = Profile(
        name=entry["name"],
        values={key: box.value for key, box in cells.items() if box.value},
        traits=tuple(spreadsheets.listed(traits.value, lambda _: False)),
    )
    taken = int(slots.value) if ruleset.counts_slots else 0
    return Item(**entry, kind="weapon", category=category.value, slots=taken, profiles=(profile,))
