from typing import Any

from campaigns.models.offers import NOTE_LENGTH
from gangs.forms import fields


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
