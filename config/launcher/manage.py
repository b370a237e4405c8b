"""Runs Django management commands against the site's database."""

import ast
from pathlib import Path

from django.core.management import execute_from_command_line

from config.errors import first_line
from config.launcher.site import alone, migrate, open_site

SOURCE = Path(__file__).resolve().parents[2]
APPS = ("armoury", "gangs", "campaigns", "config/accounts")
# These read only the code, so they start no database and make no data folder.
WITHOUT_DATABASE = {"check", "diffsettings", "findstatic", "help", "makemigrations", "version"}


def own_commands() -> dict[str, str]:
    """Our apps' commands, each with its module's first line. Importing them would need Django."""
    return {
        path.stem.replace("_", "-"): first_line(ast.get_docstring(ast.parse(path.read_bytes())))
        for app in APPS
        for path in sorted((SOURCE / app / "management" / "commands").glob("[!_]*.py"))
    }


def manage(program: str, arguments: list[str], *, migrate_first: bool = False) -> int:
    """A command that fails ends the process with its own exit code."""
    name = arguments[0] if arguments else "help"
    if name in own_commands():
        arguments = [name.replace("-", "_"), *arguments[1:]]  # Django goes by the module's name.
    if name in WITHOUT_DATABASE or {"-h", "--help", "--version"} & set(arguments):
        execute_from_command_line([program, *arguments])
        return 0
    with open_site() as site:
        if migrate_first:
            migrate(site)
        elif name == "migrate":
            with alone():
                site.safeguard()
        execute_from_command_line([program, *arguments])
    return 0
