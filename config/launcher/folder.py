"""The data folder, and the secret key that is kept in it."""

import os
import secrets
import sys
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path

from config.database.programs import is_root
from config.errors import StartError


def data_path() -> Path:
    if chosen := os.environ.get("TURFBOOK_DATA"):
        return Path(chosen).expanduser().resolve()
    if is_root():
        return Path("/var/lib/turfbook").resolve()
    return user_data_path("turfbook", appauthor=False).resolve()


def data_folder() -> Path:
    """Makes the folder if need be. One that is already there keeps its permissions."""
    folder = data_path()
    # Without Linux's /proc, PostgreSQL's user has to pass through root's folder by name.
    mode = 0o711 if is_root() and sys.platform != "linux" else 0o700
    advice = "Set TURFBOOK_DATA to a folder that you can write to."
    try:
        folder.mkdir(mode=mode, parents=True, exist_ok=True)
    except OSError as error:
        raise StartError(f"Cannot make the folder {folder} ({error.strerror}). {advice}") from None
    if not os.access(folder, os.W_OK | os.X_OK):
        raise StartError(f"Cannot write to the folder {folder}. {advice}")
    return folder


def secret_key(data: Path) -> str:
    path = data / "secret-key"
    with FileLock(data / "setup.lock"):
        if not path.exists() or not path.read_text().strip():
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text().strip()
