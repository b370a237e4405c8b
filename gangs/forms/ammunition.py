"""A player's own special ammunition, for one of the gang's weapons."""

from typing import Any

from gangs.forms import fields
from gangs.forms.custom import CustomWeapon, Fields


class CustomAmmunition(CustomWeapon):
    def _prefixes(self) -> list[str]:
        return [""]

    def own_fields(self) -> Fields:
        own = super().own_fields() | {"weapon_id": fields.row_id("Weapon")}
        return {name: field for name, field in own.items() if name not in ("slots", "category")}

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"kind": "ammo"}

    def clean(self) -> dict[str, Any]:
        weapon_id = self.cleaned_data.get("weapon_id")
        data = super().clean()
        data.pop("fighter_id", None)  # It goes wherever its weapon is.
        return data | {"weapon_id": weapon_id}
