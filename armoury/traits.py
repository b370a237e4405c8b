"""Reading a trait as a weapon profile writes it, such as `Rapid Fire (2)`."""

import re
from dataclasses import dataclass

from armoury import names
from armoury.schema import Ruleset, Trait

_BRACKETED = re.compile(r"([^(]+)\((.*)\)")
_BARE = re.compile(r"(\D+)(\d.*)")
_INCHES = re.compile(r"''|’’|′′|[“”″]")
_MOST_REMEMBERED = 2000  # Players' own weapons can bring any number of spellings.


@dataclass(frozen=True)
class TraitUse:
    """A trait that the ruleset does not know is kept as written, with no `trait` and no `text`."""

    written: str
    trait: Trait | None
    parameter: str
    text: str


def read(ruleset: Ruleset, written: str) -> TraitUse:
    # A ruleset cannot be hashed, so it carries its own cache.
    known: dict[str, TraitUse] = ruleset.__dict__.setdefault("_trait_uses", {})
    use = known.get(written)
    if use is None:
        use = _parse(ruleset, written)
        if len(known) < _MOST_REMEMBERED:
            known[written] = use
    return use


def _parse(ruleset: Ruleset, written: str) -> TraitUse:
    line = written.strip()
    # The whole line goes first: brackets may be part of a name, as in "Knockback (Melee)".
    trait, parameter = names.find(ruleset.traits, line), ""
    if trait is None and (match := _BRACKETED.fullmatch(line) or _BARE.fullmatch(line)):
        trait = names.find(ruleset.traits, match[1])
        parameter = _INCHES.sub('"', match[2].strip())
    text = trait.text.replace("{x}", parameter or "X") if trait else ""
    return TraitUse(written, trait, parameter, text)
