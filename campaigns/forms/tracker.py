"""A tap, and the gangs of a skirmish."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.forms.report import STALE, OpponentForm
from campaigns.models.tracker import WORD_LENGTH
from campaigns.rules.tracker.fighters import NONSENSE
from campaigns.rules.tracker.fold import TACTIC
from gangs.models import Gang


class TapForm(forms.Form):
    """A button's value is `kind:subject:value`. Only a Tactics card's name is typed."""

    tap = forms.CharField(label="Tap", max_length=WORD_LENGTH)
    card = forms.CharField(label="Tactics card", max_length=WORD_LENGTH, required=False)

    def clean_tap(self) -> list[str]:
        parts: list[str] = self.cleaned_data["tap"].split(":")
        if len(parts) != 3:
            raise forms.ValidationError(NONSENSE)
        return parts

    def arguments(self) -> dict[str, str]:
        kind, subject, value = self.cleaned_data["tap"]
        value = self.cleaned_data["card"] if kind == TACTIC else value
        return {"kind": kind, "subject": subject, "value": value}


class SkirmishForm(OpponentForm):
    def __init__(self, data: QueryDict | None, rivals: Iterable[Gang]) -> None:
        super().__init__(data)
        if choices := [(gang.id, gang.name) for gang in rivals]:
            self.fields["rival"] = forms.ChoiceField(
                label="Or another gang of your own",
                choices=[("", "None"), *choices],
                required=False,
                error_messages=STALE,
            )

    def arguments(self, gang_id: str) -> dict[str, Any]:
        rival = self.cleaned_data.get("rival")
        gang_ids = [gang_id, rival] if rival else [gang_id]
        return {"gang_ids": gang_ids, "opponent": self.cleaned_data["opponent"]}


class JoinForm(forms.Form):
    gang_id = forms.SlugField(label="Gang", error_messages={"required": "Choose one of yours."})
