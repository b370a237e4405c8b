from django import forms

from gangs.forms import fields
from gangs.forms.fields import Form, LineField


class Hire(Form):
    fighter_type = fields.key("Fighter type")
    name = LineField(required=False)


class OnFighter(Form):
    fighter_id = fields.row_id("Fighter")


class Rename(OnFighter):
    name = LineField()


class Reorder(OnFighter):
    step = forms.TypedChoiceField(label="Move", choices=[(-1, "Up"), (1, "Down")], coerce=int)


class Skill(OnFighter):
    skill = fields.key("Skill")


class Choice(OnFighter):
    choice = fields.key("Choice")


class Advance(Choice):
    improvement = fields.key("Advancement")


class AskDoc(OnFighter):
    escort_id = fields.row_id("Escort", required=False)
