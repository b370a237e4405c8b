"""Print a one-time link that sets an account's password."""

from argparse import ArgumentParser
from typing import Any

from config.accounts.management.base import AccountCommand
from config.errors import StartError


class Command(AccountCommand):
    help = __doc__

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="NAME", help="the account's name")

    def handle(self, *args: Any, **options: Any) -> None:
        user = self.account(options["name"])
        if not user.is_active:
            raise StartError(
                f"{user.username} is suspended. Reinstate them on the Site page first."
            )
        self.password_link(user)
