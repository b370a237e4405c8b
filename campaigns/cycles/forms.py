from django import forms


class CycleForm(forms.Form):
    number = forms.IntegerField(label="Cycle", min_value=2, widget=forms.HiddenInput)
