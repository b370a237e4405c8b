from typing import Any

from django import forms

from campaigns.models.offers import NOTE_LENGTH
from gangs.forms import fields
from gangs.models.roster import KEY_LENGTH


def _scenario() -> forms.CharField:
    return forms.CharField(
        label="Scenario", max_length=KEY_LENGTH, required=False, widget=forms.HiddenInput
    )


class SaleForm(fields.Form):
    seller_id = fields.row_id("Seller", required=False)


class ProposalForm(fields.Form):
    proposer_id = fields.row_id("Your gang")
    recipient_id = fields.row_id("The other gang")
    note = fields.LineField(label="Message", max_length=NOTE_LENGTH, required=False)


class OfferForm(ProposalForm):
    pays = fields.credits("Credits that you pay", required=False)
    wants = fields.credits("Credits that you ask", required=False)
    things = fields.IdsField(label="What changes hands", required=False)

    def clean(self) -> dict[str, Any]:
        cleaned = self.cleaned_data
        return cleaned | {name: cleaned.get(name) or 0 for name in ("pays", "wants")}


class ChallengeForm(ProposalForm):
    scenario = _scenario()


class PairingForm(fields.Form):
    cycle = forms.IntegerField(label="Cycle", widget=forms.HiddenInput)
    gang_ids = fields.IdsField(label="Gangs", required=False)
    scenario = _scenario()
