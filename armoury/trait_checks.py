"""Whether what a trait does to a roster refers to things that its ruleset has."""

from collections.abc import Iterator

from armoury import traits
from armoury.schema import Ruleset


def faults(ruleset: Ruleset) -> Iterator[str]:
    written = [(f"items > {item.key}", item.traits) for item in ruleset.items]
    for trait in ruleset.traits:
        where, effects, pairing = f"traits > {trait.key}", trait.roster, trait.roster.pairing
        written.append((where, effects.choices + ((pairing.grants,) if pairing else ())))
        if effects.most_items is not None and effects.most_items < 1:
            yield f"{where}: most_items must be at least 1."
        for key in (*(effects.only_beside or ()), *(pairing.categories if pairing else ())):
            if key not in ruleset.category:
                yield f"{where}: there is no category “{key}”."
        if pairing and all(column.key != pairing.column for column in ruleset.columns):
            yield f"{where}: there is no column “{pairing.column}”."
        for key in pairing.not_with_traits if pairing else ():
            if key not in ruleset.trait:
                yield f"{where}: there is no trait “{key}”."
    for where, lines in written:
        for line in lines:
            if traits.read(ruleset, line).trait is None:
                yield f"{where}: there is no trait “{line}”."
