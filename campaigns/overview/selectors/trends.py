"""The leading gangs' Reputation and rating, cycle by cycle."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from operator import attrgetter
from typing import Any

from django.db.models import QuerySet

from campaigns.models import Campaign, Standing
from campaigns.overview.selectors import chart
from campaigns.overview.selectors.league import Placing
from gangs.prepared_queries import prepared

Points = tuple[tuple[int, int], ...]  # A column, and the figure in it.


@dataclass(frozen=True, slots=True)
class Trends:
    charts: list[chart.Chart]
    left_out: int


@prepared
def _kept(campaign_id: str) -> QuerySet[Standing, Any]:
    kept = Standing.objects.filter(cycle__campaign_id=campaign_id).order_by("cycle__number")
    gang = ("membership_id", "membership__gang_id", "membership__gang_name", "membership__colour")
    return kept.values_list("cycle__number", *gang, "reputation", "rating")


@dataclass(slots=True)
class _Line:
    name: str
    colour: str
    reputations: dict[int, int] = field(default_factory=dict)
    ratings: dict[int, int] = field(default_factory=dict)

    @property
    def standing(self) -> tuple[int, int, int, str]:
        """As the table ranks them, with those who left after those who stayed."""
        last = max(self.ratings)
        return -last, -self.reputations[last], -self.ratings[last], self.name.casefold()


def draw(campaign: Campaign, now: Sequence[Placing]) -> Trends | None:
    """None until there are two moments to join."""
    moments = _kept(campaign.id)
    if not campaign.archived:
        moments += [("Now", "", g.gang_id, g.name, g.colour, g.reputation, g.rating) for g in now]
    columns: dict[object, int] = {}
    lines: dict[str, _Line] = {}
    for moment, place_id, gang_id, name, colour, reputation, rating in moments:
        column = columns.setdefault(moment, len(columns))
        line = lines.setdefault(
            gang_id or place_id, _Line(name, colour)
        )  # A deleted gang has no id.
        line.name, line.colour = name, colour
        line.reputations[column], line.ratings[column] = reputation, rating
    if len(columns) < 2:
        return None
    shown = sorted(lines.values(), key=attrgetter("standing"))[: chart.MOST_LINES]
    labels = tuple(map(str, columns))
    charts = [
        _chart(title, labels, *((g.name, g.colour, tuple(getattr(g, of).items())) for g in shown))
        for title, of in (("Reputation", "reputations"), ("Rating", "ratings"))
    ]
    return Trends(charts, len(lines) - len(shown))


@lru_cache(maxsize=64)
def _chart(title: str, columns: tuple[str, ...], *lines: tuple[str, str, Points]) -> chart.Chart:
    series = [chart.Series(name, colour, dict(points)) for name, colour, points in lines]
    return chart.draw(title, columns, series)
