from typing import Any

from django import forms

from campaigns.setup.forms import MOST_CYCLES
from gangs.forms import fields
from gangs.forms.fields import Form
from gangs.models.roster import KEY_LENGTH


class OnTerritory(Form):
    territory_id = fields.row_id("Territory")


class Places(fields.IdsField):
    """One for each worker's place, in order. A blank is an empty place."""

    def valid_value(self, value: Any) -> bool:
        return not value or super().valid_value(value)


class Work(OnTerritory):
    worker_ids = Places(label="Workers", required=False)


class Gamble(OnTerritory):
    stake = forms.IntegerField(label="Dice to stake")


class Recruit(OnTerritory):
    name = fields.LineField(label="Name", required=False)


class ForGang(Form):
    gang_id = fields.row_id("Holder", required=False)


class Move(OnTerritory, ForGang):
    pass


class Grant(ForGang):
    key = forms.CharField(
        label="Territory", max_length=KEY_LENGTH, required=False, widget=forms.HiddenInput
    )


class Invent(ForGang):
    name = fields.LineField(label="Name")
    text = fields.story("What it does", max_length=500)
    credits = fields.credits("Credits each cycle", required=False)
    takings = fields.LineField(
        label="Dice for more credits",
        max_length=10,
        required=False,
        help_text="Such as D6x10, for its holder to roll each cycle.",
    )

    def clean_credits(self) -> int:
        return self.cleaned_data["credits"] or 0


class WarForm(forms.Form):
    length = forms.IntegerField(
        label="Number of cycles", label_suffix="", min_value=1, max_value=MOST_CYCLES
    )
