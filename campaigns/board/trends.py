"""The leading gangs' Reputation and rating, cycle by cycle."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.db.models import QuerySet

from campaigns.board import chart
from campaigns.board.league import Placing
from campaigns.models import Campaign, Standing
from gangs.prepared import prepared

Points = tuple[tuple[int, int], ...]  # A column, and the figure in it.


@dataclass(frozen=True, slots=True)
class Trends:
    charts: list[chart.Chart]
    left_out: int


@prepared
def _kept(campaign_id: str) -> QuerySet[Standing, Any]:
    kept = Standing.objects.filter(cycle__campaign_id=campaign_id).order_by("cycle__number")
    return kept.values_list(
        "cycle__number", "membership__gang_id", "membership__gang_name", "reputation", "rating"
    )


def draw(campaign: Campaign, now: Sequence[Placing]) -> Trends | None:
    """None until there are two moments to join."""
    moments = _kept(campaign.id)
    if not campaign.archived:
        moments += [("Now", gang.gang_id, gang.name, gang.reputation, gang.rating) for gang in now]
    columns: dict[object, int] = {}
    reputations, ratings = defaultdict(list), defaultdict(list)
    for moment, gang_id, name, reputation, rating in moments:
        column = columns.setdefault(moment, len(columns))
        reputations[gang_id or name].append((column, reputation))
        ratings[gang_id or name].append((column, rating))
    if len(columns) < 2 or not now:
        return None
    shown, labels = now[: chart.MOST_LINES], tuple(map(str, columns))
    charts = [
        _chart(title, labels, *((g.name, g.colour, tuple(of[g.gang_id or g.name])) for g in shown))
        for title, of in (("Reputation", reputations), ("Rating", ratings))
    ]
    return Trends(charts, len(now) - len(shown))


@lru_cache(maxsize=64)
def _chart(title: str, columns: tuple[str, ...], *lines: tuple[str, str, Points]) -> chart.Chart:
    series = [chart.Series(name, colour, dict(points)) for name, colour, points in lines]
    return chart.draw(title, columns, series)
