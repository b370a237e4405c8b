from typing import Any

from django import forms

from armoury.validation.limits import KEY_LENGTH
from campaigns.models.tracker import PHONE_LENGTH, WORD_LENGTH
from campaigns.tracker.rules.fold import TACTIC
from campaigns.tracker.rules.staleness import Sight
from campaigns.tracker.rules.table import NONSENSE


def _number(label: str) -> forms.IntegerField:
    return forms.IntegerField(
        label=label, min_value=0, max_value=1_000_000, required=False, widget=forms.HiddenInput
    )


class TapForm(forms.Form):
    """A button's value is `kind:subject:value`. Only a Tactics card's name is typed."""

    tap = forms.CharField(label="Tap", max_length=WORD_LENGTH + KEY_LENGTH)
    card = forms.CharField(label="Tactics card", max_length=WORD_LENGTH, required=False)
    # What the phone showed. A script may leave these out, and is then taken at its word.
    seen = _number("Taps seen")
    round = _number("Round")
    phone = forms.SlugField(
        label="Phone", max_length=PHONE_LENGTH, required=False, widget=forms.HiddenInput
    )
    serial = _number("Serial number")

    def clean_tap(self) -> list[str]:
        parts: list[str] = self.cleaned_data["tap"].split(":")
        if len(parts) != 3 or max(map(len, parts[:2])) > WORD_LENGTH:
            raise forms.ValidationError(NONSENSE)
        return parts

    def clean(self) -> None:
        if (self.cleaned_data.get("seen") is None) != (self.cleaned_data.get("round") is None):
            raise forms.ValidationError("A tap gives both the taps seen and the round, or neither.")

    def arguments(self) -> dict[str, Any]:
        data = self.cleaned_data
        kind, subject, value = data["tap"]
        tap = {"kind": kind, "subject": subject, "value": data["card"] if kind == TACTIC else value}
        if data["seen"] is None:
            return tap
        sight = Sight(data["seen"], data["round"], data["phone"])
        return tap | {"sight": sight, "serial": data["serial"] or 0}
