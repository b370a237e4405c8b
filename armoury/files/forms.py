from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile

from armoury.common import decoding, spreadsheets
from armoury.files import ruleset_file

# Percent-encoded, this many characters still fit in a request.
MOST_PASTED = 250_000


def _encoding_field() -> forms.ChoiceField:
    return forms.ChoiceField(
        label="The file's encoding",
        label_suffix="",
        required=False,
        choices=[("", "Work it out"), *decoding.CHOICES],
        help_text="Choose one only if letters such as é, Ł or Б come out wrong.",
    )


class UploadForm(forms.Form):
    file = forms.FileField(
        label="Ruleset file",
        label_suffix="",
        help_text=f"A .json file downloaded from Turfbook, up to {ruleset_file.MOST_MEGABYTES} MB.",
        widget=forms.FileInput({"accept": ".json,application/json"}),
    )
    encoding = _encoding_field()


class BulkForm(forms.Form):
    file = forms.FileField(
        label="Choose a file",
        label_suffix="",
        required=False,
        help_text=f"XLSX or CSV, up to {spreadsheets.MOST_MEGABYTES} MB.",
        widget=forms.FileInput({"accept": ".xlsx,.csv,.tsv,.txt"}),
    )
    pasted = forms.CharField(
        label="Or paste the cells",
        label_suffix="",
        required=False,
        strip=False,
        max_length=MOST_PASTED,
        help_text="Copy them from your spreadsheet, with their row of headings.",
        widget=forms.Textarea({"rows": 7, "wrap": "off", "spellcheck": "false"}),
    )
    encoding = _encoding_field()

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if not self.errors and bool(data["file"]) == bool(data["pasted"].strip()):
            both = ", but not both" if data["file"] else ""
            raise forms.ValidationError(f"Choose a file or paste some cells{both}.")
        return data

    def source(self) -> bytes | str:
        file: UploadedFile[bytes] | None = self.cleaned_data["file"]
        pasted: str = self.cleaned_data["pasted"]
        return file.read(spreadsheets.MOST_BYTES + 1) if file else pasted
