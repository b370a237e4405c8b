"""Runs PostgreSQL's programs on a cluster's folder, as an unprivileged user if we are root."""

import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Any

from config.errors import StartError

if sys.platform != "win32":
    import pwd


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def spawn(
    command: list[str | Path], cluster: Path, output: IO[bytes] | int
) -> subprocess.Popen[str]:
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PG")}
    environment["PGDATA"] = str(cluster)
    options: dict[str, Any] = {}
    with ExitStack() as stack:
        if is_root():
            owner = _unprivileged_owner(cluster)
            options = {"user": owner.st_uid, "group": owner.st_gid, "extra_groups": []}
            if os.path.isdir("/proc/self/fd"):
                # That user may have no way through the folders above, and they are not ours to
                # loosen. An open handle gives it the cluster and nothing else.
                handle = os.open(cluster, os.O_RDONLY)
                stack.callback(os.close, handle)
                options["pass_fds"] = [handle]
                environment["PGDATA"] = f"/proc/self/fd/{handle}"
        return subprocess.Popen(
            command,
            cwd=cluster.anchor,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=subprocess.STDOUT,
            errors="replace",
            # Out of the terminal's reach: on Ctrl-C the launcher stops things, in order.
            start_new_session=True,
            **options,
        )


def run(command: list[str | Path], cluster: Path, stdin: str = "") -> None:
    with spawn(command, cluster, subprocess.PIPE) as process:
        output, _ = process.communicate(stdin)
    if process.returncode:
        raise StartError(f"PostgreSQL's {Path(command[0]).name} failed: {complaint(output)}")


def complaint(output: str) -> str:
    """The line of a program's output that says what went wrong."""
    lines = output.strip().splitlines() or ["it gave no reason"]
    errors = [line for line in lines if any(m in line for m in ("error:", "FATAL:", "PANIC:"))]
    return " ".join((errors or lines)[-1].split())


def _unprivileged_owner(cluster: Path) -> os.stat_result:
    """PostgreSQL refuses root, so a cluster that root made or copied changes hands first."""
    if cluster.stat().st_uid == 0:
        try:
            user = pwd.getpwnam("postgres")
        except KeyError:
            user = pwd.getpwnam("nobody")
        for path in [*cluster.rglob("*"), cluster]:
            os.chown(path, user.pw_uid, user.pw_gid, follow_symlinks=False)
    return cluster.stat()
