"""What one trait's name means in each of several rulesets."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from armoury.common import names
from armoury.schema.equipment import Trait
from armoury.schema.ruleset import Ruleset
from armoury.schema.trait_variants import DISTANCE, PARAMETER


@dataclass(frozen=True)
class Wording:
    text: str
    variants: tuple[tuple[str, str], ...]  # Each as it is written, and what it then means.


@dataclass(frozen=True)
class Source:
    key: str  # Its address in the catalogue.
    label: str
    ruleset: Ruleset
    is_parent: bool = False


@dataclass(frozen=True)
class Meaning:
    wording: Wording
    given_by: list[tuple[Source, Trait]] = field(default_factory=list)


def wording(trait: Trait) -> Wording:
    variants = tuple((_blanked(each.line), _blanked(each.text)) for each in trait.variants)
    return Wording(_blanked(trait.text), variants)


def side_by_side(trait: Trait, sources: Iterable[Source]) -> list[Meaning]:
    """One for each different wording, in the order of the sources that first give it."""
    found: dict[Wording, Meaning] = {}
    for source in sources:
        spellings = (trait.name, trait.key, *trait.aliases)
        twins = (names.find(source.ruleset.traits, spelling) for spelling in spellings)
        if twin := trait if trait in source.ruleset.traits else next(filter(None, twins), None):
            words = wording(twin)
            found.setdefault(words, Meaning(words)).given_by.append((source, twin))
    return list(found.values())


def _blanked(text: str) -> str:
    return text.replace(PARAMETER, "X").replace(DISTANCE, 'Y"')
