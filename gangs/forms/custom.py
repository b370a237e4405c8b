"""Forms for one-off content. Their columns come from the gang's ruleset."""

import re
from typing import Any

from django import forms

from armoury.schema import Armour, Characteristic, Item, Profile, Ruleset
from gangs.actions.custom import custom_key
from gangs.forms import fields
from gangs.forms.fields import Form, LineField

LINE = "line_"
MOST_TRAITS = 12
_TRAIT_SEPARATOR = re.compile(r"[,;](?![^()]*\))")


class CharacteristicField(forms.RegexField):
    """As it is written on a card: 4, 4+ or 4". Blank or a dash is none."""

    def __init__(self, characteristic: Characteristic) -> None:
        super().__init__(
            r"\A(-|[0-9]{1,2} ?[+\"”″]?)\Z",
            label=characteristic.key,
            required=False,
            strip=True,
            error_messages={"invalid": "Write a number up to 99, or leave it blank for a dash."},
            widget=forms.TextInput(attrs={"inputmode": "numeric", "placeholder": "-"}),
        )

    def clean(self, value: Any) -> int | None:
        digits = re.sub(r"\D", "", super().clean(value))
        return int(digits) if digits else None


class CustomForm(Form):
    """Fields named `line_*` are the cells of a profile, which the page sets in one row."""

    name = LineField()
    cost = fields.credits("Credits to pay", initial=0)
    value = fields.amount(
        "Adds to the rating",
        most=fields.MOST_CREDITS,
        required=False,
        help_text="Leave it blank for the same as the cost.",
    )

    def __init__(self, ruleset: Ruleset, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields |= self.extra_fields(ruleset)

    def extra_fields(self, ruleset: Ruleset) -> dict[str, forms.Field]:
        return {}

    def line(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith(LINE)]

    def rest(self) -> list[forms.BoundField]:
        return [field for field in self.visible_fields() if not field.name.startswith(LINE)]

    def take_line(self) -> dict[str, Any]:
        cells = {field.name: self.cleaned_data.pop(field.name, None) for field in self.line()}
        return {name.removeprefix(LINE): v for name, v in cells.items() if v not in (None, "")}


class CustomFighter(CustomForm):
    field_order = ["name", "type_name"]
    type_name = LineField(label="Type", initial="Hired gun")

    def extra_fields(self, ruleset: Ruleset) -> dict[str, forms.Field]:
        return {
            "rank": forms.ChoiceField(
                label="Counts as",
                choices=[(rank.key, rank.name) for rank in ruleset.ranks],
                initial="other",
                help_text="“Other” stands outside the Ganger ratio, and does not advance.",
            ),
            "primary": forms.MultipleChoiceField(
                label="Primary skill sets",
                choices=[(skill_set.key, skill_set.name) for skill_set in ruleset.skill_sets],
                required=False,
                widget=forms.CheckboxSelectMultiple,
            ),
            **{LINE + c.key: CharacteristicField(c) for c in ruleset.characteristics},
        }

    def clean(self) -> dict[str, Any]:
        profile = self.take_line()
        return self.cleaned_data | {"profile": profile}


class CustomItem(CustomForm):
    fighter_id = fields.row_id("Fighter", required=False)
    text = fields.story("What it does", max_length=600)

    def describe(self) -> dict[str, Any]:
        """The fields of the `Item` that this kind of form adds."""
        raise NotImplementedError

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors:
            return data
        item = Item(key=custom_key(), name=data["name"], text=data["text"], **self.describe())
        return {"item": item} | {name: data[name] for name in ("cost", "value", "fighter_id")}


class CustomWeapon(CustomItem):
    traits = LineField(
        max_length=300, required=False, help_text="With commas between: Pistol, Rapid Fire (1)"
    )
    slots = forms.IntegerField(label="Weapon slots", min_value=0, max_value=9, initial=1)

    def extra_fields(self, ruleset: Ruleset) -> dict[str, forms.Field]:
        cells = {
            LINE + column.key: LineField(
                label=f"{column.group} {column.heading}".strip(),
                max_length=6,
                required=False,
                widget=forms.TextInput(attrs={"placeholder": "-"}),
            )
            for column in ruleset.columns
        }
        category = forms.ChoiceField(
            label="Kind",
            choices=[("", "Anyone may carry it"), *((c.key, c.name) for c in ruleset.categories)],
            required=False,
        )
        return {"category": category, **cells}

    def clean_traits(self) -> tuple[str, ...]:
        traits = tuple(
            filter(None, map(str.strip, _TRAIT_SEPARATOR.split(self.cleaned_data["traits"])))
        )
        if len(traits) > MOST_TRAITS:
            raise forms.ValidationError(f"A weapon has at most {MOST_TRAITS} traits.")
        return traits

    def describe(self) -> dict[str, Any]:
        data = self.cleaned_data
        profile = Profile(name=data["name"], values=self.take_line(), traits=data["traits"])
        return {
            "kind": "weapon",
            "category": data["category"],
            "slots": data["slots"],
            "profiles": (profile,),
        }


class CustomWargear(CustomItem):
    save = forms.IntegerField(
        label="Armour save", min_value=2, max_value=6, required=False, help_text="5 for a 5+ save."
    )

    def extra_fields(self, ruleset: Ruleset) -> dict[str, forms.Field]:
        return {
            LINE + c.key: fields.amount(c.key, most=9, required=False)
            for c in ruleset.characteristics
        }

    def describe(self) -> dict[str, Any]:
        save = self.cleaned_data["save"]
        return {
            "kind": "armour" if save else "wargear",
            "armour": Armour(save=save) if save else None,
            "changes": {key: steps for key, steps in self.take_line().items() if steps},
        }
