"""What a trait does to the roster of whoever carries a weapon that has it."""

from typing import Annotated

from armoury.schema.entries import Record
from armoury.schema.metadata import SIGNED, About


class Pairing(Record, frozen=True, kw_only=True):
    """Of two weapons in one category, the lesser gains a trait. Equals both do."""

    categories: Annotated[tuple[str, ...], About(source="category", short="Weapon categories")]
    column: Annotated[str, About(source="column")]  # Says which is the lesser.
    grants: str  # A trait line.
    # Nothing is gained while the bearer has one.
    not_with_traits: Annotated[tuple[str, ...], About(source="trait")] = ()


class RosterEffects(Record, frozen=True, kw_only=True):
    slots: Annotated[
        int | None, About("Slots that the weapon fills", "Empty for its own.", most=20)
    ] = None
    # Improves the bearer's armour save, once however many they carry.
    save: Annotated[
        int, About("Improves the bearer's save by", least=-10, most=10, bounds=SIGNED)
    ] = 0
    # Ammunition that its weapon fires in place of any other.
    replaces_profiles: Annotated[bool, About("Ammunition that replaces the weapon's profile")] = (
        False
    )
    # How many items with the trait one fighter may carry.
    most_items: Annotated[
        int | None, About("Most such items for one fighter", least=1, most=20)
    ] = None
    # With the trait on every profile, all else that the bearer carries is of these categories.
    only_beside: Annotated[tuple[str, ...] | None, About(source="category")] = None
    choices: tuple[str, ...] = ()  # Trait lines, of which the item gains one when equipped.
    pairing: Pairing | None = None
    mounted_only: Annotated[bool, About("Cannot be carried on foot")] = False

    @property
    def limits(self) -> bool:
        return self.mounted_only or self.most_items is not None or self.only_beside is not None
