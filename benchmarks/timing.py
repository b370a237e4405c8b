"""How work is timed, and how a figure is set beside its target."""

import statistics
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Timing:
    wall: float  # Milliseconds, as is the next.
    cpu: float


@dataclass(frozen=True, slots=True)
class Figure:
    value: float
    limit: float | None = None
    places: int = 0

    @property
    def missed(self) -> bool:
        return self.limit is not None and self.value > self.limit

    def __str__(self) -> str:
        limit = "" if self.limit is None else f" {'>' if self.missed else '/'} {self.limit:g}"
        return f"{self.value:,.{self.places}f}{limit}"


Row = Sequence[str | Figure]


@dataclass(frozen=True, slots=True)
class Table:
    headings: Sequence[str]
    rows: Sequence[Row]

    @property
    def missed(self) -> bool:
        return any(isinstance(cell, Figure) and cell.missed for row in self.rows for cell in row)

    def __str__(self) -> str:
        lines = [[str(cell) for cell in row] for row in (self.headings, *self.rows)]
        first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
        return "\n".join(
            "   ".join([name.ljust(first), *map(str.rjust, cells, widths)])
            for name, *cells in lines
        )


def timed(work: Callable[[], T]) -> tuple[T, Timing]:
    wall, cpu = time.perf_counter(), time.process_time()
    result = work()
    return result, Timing((time.perf_counter() - wall) * 1000, (time.process_time() - cpu) * 1000)


def median(timings: Iterable[Timing]) -> Timing:
    walls, cpus = zip(*((timing.wall, timing.cpu) for timing in timings), strict=True)
    return Timing(statistics.median(walls), statistics.median(cpus))
