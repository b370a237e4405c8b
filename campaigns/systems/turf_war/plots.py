"""Who holds which turf, as a picture: a hexagon for each point of Turf Size."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, islice

from campaigns.overview.selectors.league import Placing

MOST_CELLS = 37  # Three rings.
STEP_X, STEP_Y = 11, 19  # Half a cell across, and one row down.
HEXAGON = "m0-11 10 5v12l-10 5-10-5v-12z"
STAR = "m0-7 2 5h5l-4 3 2 5-5-3-5 3 2-5-4-3h5z"
AROUND = ((-1, 1), (-2, 0), (-1, -1), (1, -1), (2, 0), (1, 1))


@dataclass(frozen=True, slots=True)
class Plot:
    gang: Placing
    territories: tuple[str, ...]
    cells: str
    stars: str


@dataclass(frozen=True, slots=True)
class TurfMap:
    view_box: str  # The same for every plot, so that sizes compare.
    plots: list[Plot]


def draw(gangs: Sequence[Placing], territories: Mapping[str | None, Sequence[str]]) -> TurfMap:
    """`territories` names the Special Territories of each gang, by its id."""
    largest = max((gang.turf_size for gang in gangs), default=1)
    centres = list(islice(_spiral(), min(max(largest, 7), MOST_CELLS)))
    moves = [f"M{x} {y}" for x, y in centres]
    plots = []
    for gang in sorted(gangs, key=lambda gang: -gang.turf_size):
        held = territories.get(gang.gang_id, ()) if gang.gang_id else ()
        cells = moves[: gang.turf_size]
        stars = "".join(move + STAR for move in cells[: len(held)])
        plots.append(Plot(gang, tuple(held), "".join(move + HEXAGON for move in cells), stars))
    across = max(abs(x) for x, _ in centres) + 13
    down = max(abs(y) for _, y in centres) + 13
    return TurfMap(f"{-across} {-down} {2 * across} {2 * down}", plots)


def _spiral() -> Iterator[tuple[int, int]]:
    yield 0, 0
    for ring in count(1):
        x, y = 2 * ring, 0
        for right, down in AROUND:
            for _ in range(ring):
                yield x * STEP_X, y * STEP_Y
                x, y = x + right, y + down
