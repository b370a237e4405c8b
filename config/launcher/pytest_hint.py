"""What `manage.py test` runs. Django's own runner would find no tests, and report success."""

from typing import Any

from django.core.management.base import CommandError
from django.test.runner import DiscoverRunner


class PytestHint(DiscoverRunner):
    def run_tests(self, *args: Any, **kwargs: Any) -> int:
        raise CommandError("The tests are written for pytest. Run ./scripts/test [pytest options].")
