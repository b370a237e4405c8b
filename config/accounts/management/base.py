"""What the commands for accounts share."""

from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management.base import BaseCommand, CommandParser

from config.accounts.views.passwords import reset_path
from config.errors import StartError
from gangs.selectors import users

USUAL_ADDRESS = "http://127.0.0.1:8000"


class AccountCommand(BaseCommand):
    """A link is alone on standard output, for scripts. The words go to standard error."""

    requires_system_checks = []

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        # Django's own options would crowd ours out of the help.
        self.suppressed_base_arguments = {
            *("--version", "--verbosity", "--settings", "--pythonpath", "--traceback"),
            *("--no-color", "--force-color"),
        }
        return super().create_parser(prog_name, subcommand.replace("_", "-"), **kwargs)

    def find(self, name: str) -> User | None:
        return users.named(name) if name.isprintable() else None

    def account(self, name: str, hint: str = "") -> User:
        if user := self.find(name):
            return user
        raise StartError(f"No account is called {name!r}. {hint}".strip())

    def say(self, text: str) -> None:
        self.stderr.write(text, style_func=str)

    def link(self, path: str) -> None:
        self.stdout.write((settings.SITE_URL or USUAL_ADDRESS) + path)
        if not settings.SITE_URL:
            self.say(
                f"If the site is not at {USUAL_ADDRESS}, change that part or set TURFBOOK_URL."
            )

    def password_link(self, user: User) -> None:
        self.say(f"This link sets {user.username}'s password. It works once, within a day.")
        self.link(reset_path(user))
