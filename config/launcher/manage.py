"""Runs Django management commands against the site's database."""

import os
from argparse import ArgumentParser

from django.core.management import execute_from_command_line
from django.core.management.base import handle_default_options

from config.launcher.folder import data_folder
from config.launcher.site import alone, migrate, open_site

# The management commands that `turfbook` offers as its own, with the line that its help shows.
OWN_COMMANDS = {
    "audit": "Check every gang's figures against its rows and history.",
    "invite": "Print a sign-up link, for a site that is by invitation.",
    "make-admin": "Make an account a site administrator.",
    "reset-password": "Print a one-time link that sets an account's password.",
}
# These read only the code, so they start no database.
WITHOUT_DATABASE = {
    *("check", "collectstatic", "diffsettings", "findstatic"),
    *("help", "makemigrations", "test", "version"),
}


def own_commands() -> dict[str, str]:
    return OWN_COMMANDS


def manage(program: str, arguments: list[str], *, migrate_first: bool = False) -> int:
    """A command that fails ends the process with its own exit code."""
    name = arguments[0] if arguments else "help"
    if name in OWN_COMMANDS:
        arguments = [name.replace("-", "_"), *arguments[1:]]  # Django goes by the module's name.
    if name == "collectstatic" and not os.environ.get("TURFBOOK_STATIC_ROOT"):
        data_folder()  # Where the files go.
    if name in WITHOUT_DATABASE or {"-h", "--help", "--version"} & set(arguments):
        execute_from_command_line([program, *arguments])
        return 0
    _choose_settings(arguments)
    with open_site() as site:
        if migrate_first:
            migrate(site)
        elif name == "migrate":
            with alone():
                site.safeguard()
        execute_from_command_line([program, *arguments])
    return 0


def _choose_settings(arguments: list[str]) -> None:
    """Django would read these two options only after `open_site` has loaded the settings."""
    parser = ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--settings")
    parser.add_argument("--pythonpath")
    handle_default_options(parser.parse_known_args(arguments)[0])
