"""How a benchmark is described and measured."""

import statistics
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass

Work = Callable[[int], object]  # Takes the run's number, so that no two runs need be alike.


@dataclass(frozen=True, slots=True)
class Benchmark:
    name: str
    target: float  # Seconds, for the median run.
    prepare: Callable[[], AbstractContextManager[Work]]  # Not timed.


@dataclass(frozen=True, slots=True)
class Timing:
    first: float
    median: float
    slowest: float
    cpu: float


def measure(benchmark: Benchmark, runs: int) -> Timing:
    """The first run loads what a server loads once, so it is reported apart from the others."""
    walls, cpus = [], []
    with benchmark.prepare() as work:
        for run in range(runs + 1):
            wall, cpu = time.perf_counter(), time.process_time()
            work(run)
            walls.append(time.perf_counter() - wall)
            cpus.append(time.process_time() - cpu)
    first, *later = walls
    return Timing(first, statistics.median(later), max(later), statistics.median(cpus[1:]))
