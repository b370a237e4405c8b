"""What ./scripts/test runs: pytest on every core, on a throwaway PostgreSQL if there is one."""

import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from config.database.binaries import find_postgresql
from config.database.cluster import Cluster
from config.database.sharing import shared
from config.launcher.signals import interrupt_on_termination


def main(arguments):
    interrupt_on_termination()
    with ExitStack() as stack:
        if os.environ.get("DATABASE_URL"):
            print("Testing on a temporary database of DATABASE_URL's kind.", flush=True)
        elif binaries := find_postgresql():
            print("Testing on a throwaway PostgreSQL.", flush=True)
            scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix="turfbook-"))
            cluster = Cluster(Path(scratch).resolve() / "postgresql", binaries, durable=False)
            cluster.create()
            os.environ["DATABASE_URL"] = stack.enter_context(shared(cluster))
        else:
            print("PostgreSQL is not installed: testing on SQLite.", flush=True)
        if not arguments:
            print("Leaving out the tests marked long. `./scripts/test tests` runs all.", flush=True)
            arguments = ["-m", "not long"]
        pytest = [sys.executable, "-m", "pytest", "-n", "auto", "--maxprocesses=8"]
        return subprocess.call([*pytest, "--dist=worksteal", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
