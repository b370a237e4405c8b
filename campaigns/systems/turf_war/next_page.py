"""What comes next for an arbiter: a cycle, the Showdown, or another Turf War."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from django.urls import reverse

from armoury.schema.turf import TerritoryType
from campaigns.cycles.rules import Statement
from campaigns.models import Campaign, Territory
from campaigns.overview.selectors import current_standings
from campaigns.systems.turf_war import showdown
from campaigns.systems.turf_war.forms import WarForm
from campaigns.systems.turf_war.rules import downtime, income
from gangs.roster import load_all

TEMPLATES = "campaigns/systems/turf_war"


def choose(
    campaign: Campaign, lines: list[current_standings.StandingLine]
) -> tuple[str, dict[str, Any]]:
    page = "last_cycle" if campaign.in_apotheosis else "next_cycle"
    context: dict[str, Any] = {"forecasts": forecasts(campaign, lines)}
    if campaign.stage == Campaign.Stage.SHOWDOWN:
        page, context = "showdown", context | _showdown(campaign, lines)
    elif campaign.stage == Campaign.Stage.DECIDED:
        page, context = "decided", context | _downtime(campaign, lines)
    return f"{TEMPLATES}/{page}.html", context


@dataclass(frozen=True, slots=True)
class Forecast:
    line: current_standings.StandingLine
    income: Statement


def forecasts(campaign: Campaign, lines: list[current_standings.StandingLine]) -> list[Forecast]:
    ruleset = campaign.ruleset
    held: defaultdict[str | None, list[TerritoryType]] = defaultdict(list)
    for territory in Territory.objects.filter(campaign=campaign):
        held[territory.holder_id].append(territory.kind(ruleset))
    return [
        Forecast(
            line,
            Statement((), ())
            if line.gang.founding
            else income.statement(
                ruleset, line.gang.turf_size, line.gang.reputation, held[line.gang.id]
            ),
        )
        for line in lines
    ]


def _showdown(campaign: Campaign, lines: list[current_standings.StandingLine]) -> dict[str, Any]:
    ids = showdown.finalists(campaign)
    report = reverse("battle-new", args=[campaign.id], query={"gangs": ids})
    return {"finalists": [line for line in lines if line.gang.id in ids], "report_url": report}


def _downtime(campaign: Campaign, lines: list[current_standings.StandingLine]) -> dict[str, Any]:
    gangs = (roster.state() for roster in load_all((line.gang for line in lines), None))
    tables = campaign.ruleset.campaign
    return {
        "notes": [note for gang in gangs for note in downtime.notes(gang)],
        "form": WarForm(initial={"length": tables and tables.cycles}),
    }
