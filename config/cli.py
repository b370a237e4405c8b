"""The `turfbook` command."""

import argparse
import os
import sys
from importlib.metadata import version

from django.utils.module_loading import import_string

from config.errors import StartError
from config.launcher import backup, migrate, serve
from config.launcher.manage import OWN_COMMANDS, manage
from config.launcher.signals import interrupt_on_termination


def main(argv: list[str] | None = None, settings: str | None = None) -> int:
    # Unlike manage.py, the command ignores the variable, which may be set for another project.
    os.environ["DJANGO_SETTINGS_MODULE"] = settings or "config.settings"
    interrupt_on_termination()
    try:
        return _run(sys.argv[1:] if argv is None else argv)
    except (StartError, PermissionError) as error:
        print(f"turfbook: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # A reader such as `head` has had enough. Python flushes once more on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141


def _run(argv: list[str]) -> int:
    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version")):
        argv = ["serve", *argv]
    # Management commands parse their own arguments.
    if argv[0] == "manage":
        return manage("turfbook manage", argv[1:])
    if argv[0] in OWN_COMMANDS:
        return manage("turfbook", argv, migrate_first=True)
    args = _parser(only_site=argv[0] in ("serve", "migrate", "backup", "restore")).parse_args(argv)
    return int(args.run(args))


def _parser(*, only_site: bool) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="turfbook",
        description="A Necromunda gang roster and campaign manager that knows the rules.",
        epilog="TURFBOOK_DATA names the data folder, and DATABASE_URL an outside database.",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    serve.add_arguments(commands.add_parser("serve", help="run the site (the default)"))
    migrate.add_command(commands)
    backup.add_commands(commands)
    if only_site:
        # Nothing may import the apps before the database's address is known to the settings.
        return parser
    parser.add_argument("--version", action="version", version=version("turfbook"))
    import_string("gangs.files.commands.add_commands")(commands)
    for name, summary in OWN_COMMANDS.items():
        commands.add_parser(name, help=summary[0].lower() + summary[1:].removesuffix("."))
    commands.add_parser("manage", help="run a Django management command")
    return parser
