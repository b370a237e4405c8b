from django import forms

from campaigns.forms.offers import ProposalForm
from gangs.forms import fields
from gangs.models.roster import KEY_LENGTH


def _scenario() -> forms.CharField:
    return forms.CharField(
        label="Scenario", max_length=KEY_LENGTH, required=False, widget=forms.HiddenInput
    )


class ChallengeForm(ProposalForm):
    scenario = _scenario()


class PairingForm(fields.Form):
    cycle = forms.IntegerField(label="Cycle", widget=forms.HiddenInput)
    gang_ids = fields.IdsField(label="Gangs", required=False)
    scenario = _scenario()
