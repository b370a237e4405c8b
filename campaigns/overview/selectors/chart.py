"""The geometry of a line chart. Dashes, markers and a name at its end tell each line apart."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from msgspec import Struct

LEFT, RIGHT, TOP, FOOT = 40, 244, 12, 26
PLOT_HEIGHT, LABEL_HEIGHT, NAME_LENGTH, MOST_TICKS = 180, 15, 17, 6
GONE = " (left)"
DASHES = ("none", "7 3", "2 3")
MARKERS = (
    "m-3 0a3 3 0 106 0a3 3 0 10-6 0",
    "m-3-3h6v6h-6z",
    "m0-4 4 7h-8z",
    "m0-4 4 4-4 4-4-4z",
)
MOST_LINES = len(DASHES) * len(MARKERS)


@dataclass(frozen=True, slots=True)
class Series:
    name: str
    colour: str
    values: Mapping[int, int]  # By column. A late joiner lacks the first few, a leaver the last.


class Trace(Struct, frozen=True):
    name: str
    colour: str
    dash: str
    line: str
    markers: str
    leader: str
    label_y: int


class Chart(Struct, frozen=True):
    title: str
    height: int
    grid: str
    levels: tuple[tuple[int, str], ...]
    ticks: tuple[tuple[int, str], ...]
    traces: tuple[Trace, ...]


def draw(title: str, columns: Sequence[str], series: Sequence[Series]) -> Chart:
    """Takes at least two columns, and at most `MOST_LINES` series, none of them empty."""
    levels = _levels([value for each in series for value in each.values.values()])
    bottom = TOP + max(PLOT_HEIGHT, LABEL_HEIGHT * len(series))
    last = len(columns) - 1

    def x(column: int) -> int:
        return LEFT + round((RIGHT - LEFT) * column / last)

    def y(value: int) -> int:
        return bottom - round((bottom - TOP) * (value - levels[0]) / (levels[-1] - levels[0]))

    ends = [y(each.values[max(each.values)]) for each in series]
    traces = []
    for number, (each, label_y) in enumerate(zip(series, _spread(ends, bottom), strict=True)):
        points = [f"M{x(column)} {y(value)}" for column, value in sorted(each.values.items())]
        marked = (*points, f"M{RIGHT + 18} {label_y}")
        traces.append(
            Trace(
                name=_short(each.name, "" if last in each.values else GONE),
                colour=each.colour,
                dash=DASHES[number % len(DASHES)],
                line="M" + " ".join(point[1:] for point in points),
                markers="".join(point + MARKERS[number % len(MARKERS)] for point in marked),
                # From a line that stops early, it would look like more of the line.
                leader=f"{points[-1]} {RIGHT + 18} {label_y}" if last in each.values else "",
                label_y=label_y,
            )
        )
    every = math.ceil(len(columns) / MOST_TICKS)
    return Chart(
        title=title,
        height=bottom + FOOT,
        grid="".join(f"M{LEFT} {y(level)}H{RIGHT}" for level in levels),
        levels=tuple((y(level), f"{level:,}") for level in levels),
        ticks=tuple((x(n), columns[n]) for n in range(last % every, last + 1, every)),
        traces=tuple(traces),
    )


def _levels(values: Sequence[int]) -> range:
    """Round numbers that enclose the values."""
    least, most = min(values), max(values)
    rough = max((most - least) / 5, 1)
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough)
    low = least // step * step
    return range(low, max(math.ceil(most / step) * step, low + step) + 1, step)


def _spread(wanted: Sequence[int], bottom: int) -> list[int]:
    """Each label as near its line's end as it can be without touching another."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    placed, above = list(wanted), TOP - LABEL_HEIGHT
    for rank, index in enumerate(order, start=1):
        lowest = bottom - (len(order) - rank) * LABEL_HEIGHT
        placed[index] = above = min(max(wanted[index], above + LABEL_HEIGHT), lowest)
    return placed


def _short(name: str, ending: str) -> str:
    room = NAME_LENGTH - len(ending)
    return (name if len(name) <= room else f"{name[: room - 1].rstrip()}…") + ending
