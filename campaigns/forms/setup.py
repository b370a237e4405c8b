from typing import Any

from django import forms

from armoury import shipped
from campaigns.actions.setup import rulesets
from gangs.models.roster import NAME_LENGTH

MOST_BUDGET = 100_000
OPTIONS = ("starting_skill_counts", "corrected_ganger_values", "players_override", "site_dice_only")


def _ruleset_choices() -> list[tuple[str, str]]:
    return [(rules.key, f"{rules.name} ({rules.budget:,} credits)") for rules in rulesets()]


class CampaignForm(forms.Form):
    name = forms.CharField(
        max_length=NAME_LENGTH,
        widget=forms.TextInput(attrs={"autofocus": True, "placeholder": "The Dust Falls Turf War"}),
    )
    ruleset = forms.ChoiceField(
        choices=_ruleset_choices,
        initial=shipped.DEFAULT,
        help_text="Every gang in the campaign uses it.",
    )
    budget = forms.IntegerField(
        min_value=1,
        max_value=MOST_BUDGET,
        required=False,
        help_text="Credits for each new gang. Leave it blank for the ruleset's own.",
    )
    public = forms.BooleanField(
        label="Public campaign",
        required=False,
        help_text="It is listed on the front page, and anyone may read it and its gangs. "
        "Otherwise only its members may. Joining always takes your invitation.",
    )
    starting_skill_counts = forms.BooleanField(
        label="A starting skill counts as an advancement",
        required=False,
        initial=True,
        help_text="As printed. It makes each later advancement of a Leader or Champion dearer.",
    )
    corrected_ganger_values = forms.BooleanField(
        label="Correct the Gangers' advancement values",
        required=False,
        help_text="As printed, WS or BS adds 5 credits and Willpower or Intelligence adds 20, "
        "which is widely held to be a misprint. Tick this to swap them, as later books do.",
    )
    players_override = forms.BooleanField(
        label="Players may override a rule",
        required=False,
        initial=True,
        help_text="They leave a note, which shows on their gang. Otherwise only an arbiter may.",
    )
    site_dice_only = forms.BooleanField(
        label="The site rolls all dice",
        required=False,
        help_text="Otherwise players may type in what their own dice show.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""

    def options(self) -> list[forms.BoundField]:
        """The rule options, which the page keeps apart from the basics."""
        return [self[name] for name in OPTIONS]
