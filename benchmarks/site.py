"""A throwaway site, with the settings and the database that `turfbook serve` would use."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

from config.launcher.site import migrate, open_site


@contextmanager
def throwaway_site() -> Iterator[str]:
    """Yields the name of its database. Nothing that uses models may be imported before this."""
    for name in [name for name in os.environ if name.startswith("TURFBOOK_")]:
        if name != "TURFBOOK_POSTGRES_BIN":
            del os.environ[name]
    os.environ.pop("DATABASE_URL", None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "benchmarks.settings"
    with tempfile.TemporaryDirectory(prefix="turfbook-") as folder:
        os.environ["TURFBOOK_DATA"] = folder
        with open_site() as site:
            migrate(site)
            version = ".".join(map(str, connection.get_database_version()[:2]))
            yield f"{connection.display_name} {version}"
