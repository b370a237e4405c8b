"""The traits on an item's profiles, for what they do to a roster."""

from collections.abc import Iterable

from armoury import traits
from armoury.schema import Item, Profile, Ruleset, Trait


def of_profiles(ruleset: Ruleset, profiles: Iterable[Profile]) -> list[Trait]:
    """Each trait that the ruleset knows, once. Its effects are in `Trait.roster`."""
    known = (traits.read(ruleset, line).trait for profile in profiles for line in profile.traits)
    return list({trait.key: trait for trait in known if trait}.values())


def of_item(ruleset: Ruleset, item: Item) -> list[Trait]:
    return of_profiles(ruleset, item.profiles)


def slots(ruleset: Ruleset, item: Item) -> int:
    if item.kind != "weapon":
        return item.slots
    stated = (trait.roster.slots for trait in of_item(ruleset, item))
    return min((count for count in stated if count is not None), default=item.slots)


def replaces_profiles(ruleset: Ruleset, item: Item) -> bool:
    """Whether ammunition takes the place of all else that its weapon fires."""
    return any(trait.roster.replaces_profiles for trait in of_item(ruleset, item))
