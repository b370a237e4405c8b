"""Runs the benchmarks on a throwaway site, and exits with 1 if one misses its target."""

import argparse
import os
import platform
import sys
from importlib import import_module

from benchmarks.site import throwaway_site
from config.launcher.signals import interrupt_on_termination

# Each is a module with `run(runs) -> Table`.
USUAL = ("pages", "printing", "start")
LONG = ("load", "faults", "scale")


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    listed = f"{', '.join(USUAL)} (the default), {', '.join(LONG)}, or all"
    parser.add_argument("names", nargs="*", metavar="NAME", help=listed)
    parser.add_argument("--runs", type=int, default=15, help="rounds to time (default: 15)")
    args = parser.parse_args()
    names = (*USUAL, *LONG) if args.names == ["all"] else args.names or USUAL
    if unknown := [name for name in names if name not in (*USUAL, *LONG)]:
        parser.error(f"there is no benchmark named {unknown[0]}")
    if args.runs < 1:
        parser.error("--runs must be at least 1")

    interrupt_on_termination()
    missed = False
    with throwaway_site() as database:
        machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
        print(f"{machine}, Python {platform.python_version()}, {database}.")
        print("A target follows its figure: after / if it is met, and after > if it is missed.")
        for name in names:
            table = import_module(f"benchmarks.{name}").run(args.runs)
            print(f"\n{name}\n{table}", flush=True)
            missed |= table.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
