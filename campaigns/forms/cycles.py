from django import forms

from campaigns.forms.setup import MOST_CYCLES


class CycleForm(forms.Form):
    number = forms.IntegerField(label="Cycle", min_value=2, widget=forms.HiddenInput)


class WarForm(forms.Form):
    length = forms.IntegerField(
        label="Number of cycles", label_suffix="", min_value=1, max_value=MOST_CYCLES
    )
