"""`turfbook migrate`: the step before gunicorn starts, which `turfbook serve` takes by itself."""

import argparse

from config.launcher.site import migrate, open_site


def add_command(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    commands.add_parser("migrate", help="bring the database up to date").set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    with open_site() as site:
        migrate(site)
    print(f"The database is up to date: {site.description}.")
    return 0
