"""The editor's forms that are not about a section."""

from django import forms
from django.http import QueryDict

from armoury.editor.actions import NAME_LENGTH
from armoury.store.catalogue import RulesetChoice


class BeginForm(forms.Form):
    name = forms.CharField(
        max_length=NAME_LENGTH, help_text="Players will see this when they choose a ruleset."
    )
    extend = forms.ChoiceField(
        label="Start from",
        required=False,
        help_text="You get all of it, and change only what you want to.",
    )

    def __init__(
        self, parents: dict[str, RulesetChoice], data: QueryDict | None, asked: str
    ) -> None:
        super().__init__(data, initial={"extend": asked}, label_suffix="")
        self.fields["extend"].choices = [  # type: ignore[attr-defined]
            *((key, edition.ruleset.name) for key, edition in parents.items()),
            ("", "Nothing: a game of my own"),
        ]
