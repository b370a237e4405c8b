"""What a trait does to the roster of whoever carries a weapon that has it."""

from armoury.entries import Record


class RosterEffects(Record, frozen=True, kw_only=True):
    slots: int | None = None  # In place of the weapon's own. Of several, the lowest counts.
    save: int = 0  # Improves the bearer's armour save, once however many they carry.
    replaces_profiles: bool = False  # Ammunition that its weapon fires in place of any other.
