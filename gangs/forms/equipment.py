from typing import Any

from django import forms

from gangs.forms import fields
from gangs.forms.fields import Form


class Buy(Form):
    item = fields.key("Item")
    fighter_id = fields.row_id("Fighter", required=False)
    at_post = forms.BooleanField(required=False, widget=forms.HiddenInput)
    price = fields.credits("Price", required=False)

    def clean(self) -> dict[str, Any]:
        """A button has one value, so a fitting's names its weapon too: "suspensor:<id>"."""
        data = self.cleaned_data
        data["item"], _, data["weapon_id"] = data.get("item", "").partition(":")
        return data


class OnItem(Form):
    item_id = fields.row_id("Item")
