"""What a trait does to the roster of whoever carries a weapon that has it."""

from armoury.entries import Record


class Pairing(Record, frozen=True, kw_only=True):
    """Of two weapons in one category, the lesser gains a trait. Equals both do."""

    categories: tuple[str, ...]
    column: str  # Says which is the lesser.
    grants: str  # A trait line.
    not_with_traits: tuple[str, ...] = ()  # Nothing is gained while the bearer has one.


class RosterEffects(Record, frozen=True, kw_only=True):
    slots: int | None = None  # In place of the weapon's own. Of several, the lowest counts.
    save: int = 0  # Improves the bearer's armour save, once however many they carry.
    replaces_profiles: bool = False  # Ammunition that its weapon fires in place of any other.
    most_items: int | None = None  # How many items with the trait one fighter may carry.
    # With the trait on every profile, all else that the bearer carries is of these categories.
    only_beside: tuple[str, ...] | None = None
    choices: tuple[str, ...] = ()  # Trait lines, of which the item gains one when equipped.
    pairing: Pairing | None = None
    mounted_only: bool = False  # Never carried on foot.

    @property
    def limits(self) -> bool:
        return self.mounted_only or self.most_items is not None or self.only_beside is not None
