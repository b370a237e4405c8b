"""What an arbiter weighs before ending a cycle: who has fought, income, and loose ends."""

from collections import defaultdict
from dataclasses import dataclass

from django.urls import reverse

from armoury.turf import TerritoryType
from campaigns import bargains, table
from campaigns.models import Campaign, Draft, Fixture, Offer, Territory
from campaigns.rules import income


@dataclass(frozen=True, slots=True)
class Forecast:
    line: table.Line
    income: income.Statement


@dataclass(frozen=True, slots=True)
class LooseEnd:
    text: str
    url: str


def forecasts(campaign: Campaign, lines: list[table.Line]) -> list[Forecast]:
    ruleset = campaign.ruleset
    held: defaultdict[str | None, list[TerritoryType]] = defaultdict(list)
    for territory in Territory.objects.filter(campaign=campaign):
        held[territory.holder_id].append(territory.kind(ruleset))
    return [
        Forecast(
            line,
            income.Statement((), ())
            if line.gang.founding
            else income.statement(
                ruleset, line.gang.turf_size, line.gang.reputation, held[line.gang.id]
            ),
        )
        for line in lines
    ]


def loose_ends(campaign: Campaign, lines: list[table.Line]) -> list[LooseEnd]:
    drafts = Draft.objects.unfinished().filter(campaign=campaign).order_by("started")
    fixtures = Fixture.objects.unfought().filter(campaign=campaign).order_by("made")
    offers = Offer.objects.filter(campaign=campaign, status=Offer.Status.OPEN).order_by("made")
    due = Territory.objects.filter(campaign=campaign, due=True, holder__isnull=False)
    worded = [
        *((f"The report of {row} is unfinished.", row.get_absolute_url()) for row in drafts),
        *((_unsettled(row), row.get_absolute_url()) for row in fixtures),
        *(
            (f"An offer to {row.recipient_name} has no answer.", row.get_absolute_url())
            for row in bargains.acceptable(offers)
        ),
        *(
            (f"{row.holder} has not worked its {row}.", reverse("turf", args=[campaign.id]))
            for row in due.select_related("holder")
        ),
        *(
            (f"{line.gang} has a fighter who needs the Doc.", line.gang.get_absolute_url())
            for line in lines
            if line.needs_doc
        ),
    ]
    return [LooseEnd(text, url) for text, url in worded]


def _unsettled(fixture: Fixture) -> str:
    if fixture.status == Fixture.Status.OPEN:
        return f"{fixture.recipient_name} has not answered a challenge by {fixture.proposer_name}."
    return f"{fixture} has not been fought."
