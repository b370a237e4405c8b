"""Make an account a site administrator."""

from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError

from config.accounts.forms import SignUpForm
from config.accounts.management.base import AccountCommand
from config.errors import StartError


class Command(AccountCommand):
    help = __doc__

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="NAME", help="the account's name")
        either = parser.add_mutually_exclusive_group()
        either.add_argument(
            "--create",
            action="store_true",
            help="make a new account, and print a link that sets its password",
        )
        either.add_argument("--revoke", action="store_true", help="make it an ordinary account")

    def handle(self, *args: Any, **options: Any) -> None:
        name = options["name"]
        if options["create"]:
            self.create(name)
        elif options["revoke"]:
            user = self.account(name)
            User.objects.filter(pk=user.pk).update(is_staff=False)
            self.say(f"{user.username} is not an administrator.")
        else:
            user = self.account(name, "Add --create to make one.")
            User.objects.filter(pk=user.pk).update(is_staff=True, is_active=True)
            self.say(f"{user.username} is an administrator. Their account page leads to Site.")

    def create(self, typed: str) -> None:
        try:
            name = SignUpForm.base_fields["username"].clean(typed)
        except ValidationError as error:
            raise StartError(f"That cannot be a name. {error.messages[0]}") from None
        # Or a stranger who had signed up under this name first would be given the site.
        if taken := self.find(name):
            raise StartError(
                f"{taken.username} already has an account. If it is the right person's, "
                "leave out --create."
            )
        user = User.objects.create_user(name, is_staff=True)
        self.say(f"Made {user.username}, an administrator.")
        self.password_link(user)
