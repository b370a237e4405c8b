"""Finds the machine's own PostgreSQL, which most packagers keep off PATH."""

import glob
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

OLDEST_VERSION = 14  # Django's own floor.
USUAL_PLACES = (
    "/usr/lib/postgresql/*/bin",
    "/usr/pgsql-*/bin",
    "/usr/libexec/postgresql*",
    "/opt/homebrew/opt/postgresql*/bin",
    "/usr/local/opt/postgresql*/bin",
    "/Applications/Postgres.app/Contents/Versions/*/bin",
    "C:/Program Files/PostgreSQL/*/bin",
)


def find_postgresql(version: int | None = None) -> Path | None:
    """The folder of programs for that major version, or for the newest one installed."""
    installed = {_major_version(folder): folder for folder in _candidates()}
    wanted = version or max(installed, default=0)
    return installed.get(wanted) if wanted >= OLDEST_VERSION else None


def _candidates() -> Iterator[Path]:
    if chosen := os.environ.get("TURFBOOK_POSTGRES_BIN"):
        yield Path(chosen).resolve()
        return
    for pattern in USUAL_PLACES:
        yield from map(Path, glob.glob(pattern))
    if on_path := shutil.which("initdb"):
        yield Path(on_path).resolve().parent


def _major_version(folder: Path) -> int:
    """Zero where there is no working server: client packages fill these folders too."""
    try:
        reply = subprocess.run([folder / "postgres", "--version"], capture_output=True, text=True)
    except OSError:
        return 0
    match = re.search(r"\(PostgreSQL\) (\d+)", reply.stdout)
    return int(match[1]) if match else 0
