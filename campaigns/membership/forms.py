from django import forms

from gangs.models.base import ID_LENGTH


class GangForm(forms.Form):
    gang_id = forms.CharField(label="Gang", max_length=ID_LENGTH, widget=forms.HiddenInput)


class JoinForm(GangForm):
    move_to = forms.CharField(label="Version", required=False, widget=forms.HiddenInput)
