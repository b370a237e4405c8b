from django import forms

from gangs.forms.fields import Form, LineField


class AnnouncementForm(Form):
    headline = LineField(max_length=120)
    message = forms.CharField(
        max_length=2000, required=False, widget=forms.Textarea(attrs={"rows": 3})
    )
