from django import forms

from campaigns.models.tracker import WORD_LENGTH
from campaigns.rules.tracker.fighters import NONSENSE
from campaigns.rules.tracker.fold import TACTIC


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
