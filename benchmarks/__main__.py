"""Runs the benchmarks, and exits with 1 if one misses its target."""

import argparse
import os
import platform
import sys

from benchmarks import printing
from benchmarks.timing import measure

BENCHMARKS = {benchmark.name: benchmark for benchmark in printing.BENCHMARKS}


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    parser.add_argument("--runs", type=int, default=15, help="runs after the first (default: 15)")
    args = parser.parse_args()
    if unknown := [name for name in args.names if name not in BENCHMARKS]:
        parser.error(f"there is no benchmark named {unknown[0]}")
    if args.runs < 1:
        parser.error("--runs must be at least 1")

    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}. Times are in milliseconds.\n")
    print(_line("Benchmark", "First", "Median", "Slowest", "CPU", "Target"))
    missed = False
    for name in args.names or BENCHMARKS:
        timing, target = measure(BENCHMARKS[name], args.runs), BENCHMARKS[name].target
        seconds = (timing.first, timing.median, timing.slowest, timing.cpu, target)
        over = timing.median > target
        print(_line(name, *(f"{s * 1000:.0f}" for s in seconds)) + ("  missed" if over else ""))
        missed |= over
    return int(missed)


def _line(name: str, *cells: str) -> str:
    return name.ljust(24) + "".join(cell.rjust(9) for cell in cells)


if __name__ == "__main__":
    sys.exit(main())
