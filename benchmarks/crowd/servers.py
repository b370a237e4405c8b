"""`turfbook serve` in processes of its own, and a database for them alone."""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import quote

from django.conf import settings
from django.db import connection

from config.database.binaries import find_postgresql
from config.database.cluster import NAME, PORT, Cluster
from config.database.url import database_settings
from config.launcher.site import Site, migrate

ROOT = Path(__file__).resolve().parents[2]
SERVE = [sys.executable, "-c", "import sys, config.cli; sys.exit(config.cli.main())", "serve"]
# A real start finds its bytecode compiled, and takes the site's own settings.
NOT_INHERITED = ("DATABASE_URL", "DJANGO_SETTINGS_MODULE", "PYTHONDONTWRITEBYTECODE")


class Server:
    """It is given a `DATABASE_URL`, or else the `TURFBOOK_DATA` whose database it is to run."""

    def __init__(self, name: str, environment: Mapping[str, str], logs: Path) -> None:
        self.name, self.log = name, logs / f"{name}.log"
        self.port: int | None = None  # None while it is not serving.
        inherited = {key: value for key, value in os.environ.items() if key not in NOT_INHERITED}
        own = {"TURFBOOK_SECRET_KEY": settings.SECRET_KEY, "PGAPPNAME": name}
        self._environment = {**inherited, **own, **environment}
        self.launch()

    def launch(self) -> None:
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*SERVE, "--port", "0"],
                cwd=ROOT,
                env=self._environment,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )

    def await_address(self) -> None:
        for line in self.process.stdout or ():
            if found := re.search(r"http://127\.0\.0\.1:(\d+)/", line):
                self.port = int(found[1])
                return
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()[-2000:]}")

    def kill(self) -> None:
        self.port = None
        self.process.kill()
        self.process.communicate()

    def stop(self) -> None:
        self.port = None
        if self.process.returncode is None:
            self.process.terminate()
            try:
                self.process.communicate(timeout=30)
            except subprocess.TimeoutExpired:
                self.kill()


@contextmanager
def serving(count: int, environment: Mapping[str, str]) -> Iterator[list[Server]]:
    """Afterwards it prints why requests failed, unless the database was down."""
    with tempfile.TemporaryDirectory(prefix="turfbook-") as logs, ExitStack() as stack:
        servers = []
        for number in range(1, count + 1):
            servers.append(server := Server(f"server-{number}", environment, Path(logs)))
            stack.callback(_print_errors, server.log)
            stack.callback(server.stop)
        for server in servers:
            server.await_address()
        yield servers


def _print_errors(log: Path) -> None:
    records = re.split(r"(?m)^(?=\d{4}-\d\d-\d\d )", log.read_text())
    for record in [record for record in records if re.search("Traceback|is busy", record)][:3]:
        print(record, file=sys.stderr)


@contextmanager
def own_database() -> Iterator[Cluster]:
    """A new data folder's PostgreSQL, which this process uses meanwhile and does not watch."""
    binaries = find_postgresql()
    if binaries is None:
        raise SystemExit("This benchmark needs PostgreSQL, which was not found.")
    usual = dict(connection.settings_dict)
    with tempfile.TemporaryDirectory(prefix="turfbook-") as data:
        cluster = Cluster(Path(data).resolve() / "postgresql", binaries)
        cluster.create()
        try:
            cluster.start()
            connection.close()
            connection.settings_dict["HOST"] = database_settings(_address(cluster))["HOST"]
            migrate(Site("", data=None))
            yield cluster
        finally:
            connection.close()
            connection.settings_dict.update(usual)
            cluster.stop()


def outside(cluster: Cluster) -> dict[str, str]:
    return {"DATABASE_URL": _address(cluster)}


def private(cluster: Cluster) -> dict[str, str]:
    return {"TURFBOOK_DATA": str(cluster.folder.parent)}


def _address(cluster: Cluster) -> str:
    return f"postgresql://{NAME}@{quote(str(cluster.folder), safe='')}:{PORT}/{NAME}"
