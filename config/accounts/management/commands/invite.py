"""Print a sign-up link, for a site that is by invitation."""

from argparse import ArgumentParser
from typing import Any

from django.conf import settings

from armoury.common.wording import count
from config.accounts.management.base import AccountCommand
from config.accounts.options import CLOSED
from config.accounts.views.administration import LinkForm
from config.errors import StartError

FIELDS = {
    "places": "how many accounts it may make",
    "days": "how long it lasts",
    "note": "who it is for, as the Site page lists it",
}


class Command(AccountCommand):
    help = __doc__

    def add_arguments(self, parser: ArgumentParser) -> None:
        for name, about in FIELDS.items():
            usual = LinkForm.base_fields[name].initial
            about += f" (default: {usual})" if usual else ""
            parser.add_argument(f"--{name}", default=usual, help=about)

    def handle(self, *args: Any, **options: Any) -> None:
        if settings.SIGN_UP == CLOSED:
            raise StartError(
                "No link works while sign-up is closed. Set TURFBOOK_SIGN_UP=invitation."
            )
        form = LinkForm(options)
        if not form.is_valid():
            raise StartError(" ".join(f"--{name}: {said[0]}" for name, said in form.errors.items()))
        link = form.save()
        people, days = (
            count(link.places, "person", "people"),
            count(form.cleaned_data["days"], "day"),
        )
        self.say(f"This link lets {people} sign up, within {days}.")
        self.link(link.get_absolute_url())
