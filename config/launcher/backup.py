"""`turfbook backup` and `turfbook restore`."""

import argparse
from pathlib import Path

from config.backup.archive import Archive
from config.backup.restoring import restore
from config.backup.saving import back_up
from config.launcher.site import alone, open_site


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    saving = commands.add_parser("backup", help="save the whole site to a file, even as it runs")
    saving.add_argument("file", metavar="FILE", type=Path, help="an older backup is replaced")
    saving.set_defaults(run=run_backup)

    loading = commands.add_parser("restore", help="load a backup into an empty site")
    loading.add_argument("file", metavar="FILE", type=Path, help="made by `turfbook backup`")
    loading.add_argument(
        "--overwrite", action="store_true", help="replace everything that the site holds"
    )
    loading.set_defaults(run=run_restore)


def run_backup(args: argparse.Namespace) -> int:
    with open_site() as site, alone():
        rows = back_up(args.file)
    print(f"Saved {rows:,} rows to {args.file} from {site.description}.")
    return 0


def run_restore(args: argparse.Namespace) -> int:
    backup = Archive(args.file)  # First, so that a bad file starts no database.
    with open_site() as site, alone():
        restore(backup, overwrite=args.overwrite)
    made = f"{backup.header.made:%Y-%m-%d %H:%M %Z}"
    print(f"Restored {backup.size:,} rows, saved at {made}, to {site.description}.")
    return 0
