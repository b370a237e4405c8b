"""Released, and no longer used here. Only `former_names.txt` leads to it."""

from collections.abc import Iterator, Sequence

from django.template import Context

from armoury.schema.ruleset import Ruleset
from campaigns.models import Campaign
from campaigns.overview.selectors.agenda import Step
from gangs.models import Gang


def showdown(campaign: Campaign, gang: Gang, finalists: Sequence[Gang]) -> Iterator[Step]:
    if gang in finalists:
        yield from campaign.system.first_steps(gang)


def has_odds(context: Context) -> bool:
    ruleset = getattr(context.get("gang"), "ruleset", None) or context.get("ruleset")
    return not isinstance(ruleset, Ruleset) or ruleset.combat is not None
