from itertools import pairwise

import pytest

from campaigns.overview.selectors import chart
from campaigns.overview.selectors.league import Placing
from campaigns.systems.turf_war import plots


def draw(*values, columns=("1", "Now")):
    series = [chart.Series(f"Gang {n}", "#000000", each) for n, each in enumerate(values)]
    return chart.draw("Rating", columns, series)


def test_a_line_runs_between_round_numbers():
    drawn = draw({0: 1000, 1: 1500})
    assert [label for _, label in drawn.levels] == [f"1,{n}00" for n in range(6)]
    (bottom, _), (top, _) = drawn.levels[0], drawn.levels[-1]
    assert drawn.traces[0].line == f"M{chart.LEFT} {bottom} {chart.RIGHT} {top}"


def test_a_late_joiner_starts_late():
    assert draw({0: 1, 1: 5}, {1: 1}).traces[1].line.startswith(f"M{chart.RIGHT} ")


@pytest.mark.parametrize("value", [0, 1, 1000, -35])
def test_twelve_level_gangs_of_one_colour_can_be_told_apart(value):
    drawn = draw(*[{0: value, 1: value}] * 12)
    heights = sorted(trace.label_y for trace in drawn.traces)
    assert all(lower - upper >= chart.LABEL_HEIGHT for upper, lower in pairwise(heights))
    assert 0 < heights[0] < heights[-1] < drawn.height
    assert len({(trace.dash, trace.markers.split("M")[1]) for trace in drawn.traces}) == 12


def test_a_long_campaign_labels_only_some_cycles():
    columns = [*map(str, range(1, 30)), "Now"]
    labels = [label for _, label in draw({0: 1, 29: 9}, columns=columns).ticks]
    assert labels == ["5", "10", "15", "20", "25", "Now"]


@pytest.mark.parametrize(("turf", "cells"), [(1, 1), (3, 3), (19, 19), (5000, 37)])
def test_a_plot_has_a_separate_cell_for_each_point_of_turf(turf, cells):
    gang = Placing("id", "Slag Dogs", "#000000", "", "", 1, 0, 0, turf, 0, 0, 0, 0)
    [plot] = plots.draw([gang], {"id": ["Chem-pit"], None: ["Workshop"]}).plots
    assert len(set(plot.cells.split("M")[1:])) == cells
    assert (plot.stars.count("M"), plot.territories) == (1, ("Chem-pit",))
