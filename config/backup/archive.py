"""The backup file: gzipped lines of JSON. It knows nothing of databases.

The first line is a `Header`, which lists the tables. Each table follows in that order, as a line
for each row and then a line with the number of rows. gzip's checksum covers all of it.
"""

import base64
import gzip
import json
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec

from config.errors import StartError, first_line

FORMAT = "turfbook-backup"
VERSION = 1
OPENING = f'{{"format":"{FORMAT}",'.encode()
GZIP_MARK = b"\x1f\x8b"

Row = Sequence[Any]


class Stamp(msgspec.Struct):
    """The part of the header that no version changes."""

    format: str
    version: int
    release: str


class Header(Stamp):
    made: datetime
    migrations: list[tuple[str, str]]
    tables: dict[str, list[str]]


def write(path: Path, header: Header, tables: Iterable[Iterable[Row]]) -> int:
    """Gives the number of rows. The file appears whole or not at all."""
    total = 0
    try:
        if path.exists() and not _may_replace(path):
            raise StartError(f"{path} is already there and is not a backup. Choose another name.")
        with _replacing(path.resolve()) as stream:
            stream.write(msgspec.json.encode(header) + b"\n")
            for rows in tables:
                count = 0
                for row in rows:
                    stream.write(json.dumps(row, default=_as_text).encode() + b"\n")
                    count += 1
                stream.write(b"%d\n" % count)
                total += count
    except OSError as error:
        raise StartError(f"Cannot write the backup {path}: {error.strerror}.") from None
    return total


def _may_replace(path: Path) -> bool:
    if not path.is_file():
        return False
    try:
        with gzip.open(path) as stream:
            return stream.read(len(OPENING)) in (OPENING, b"")
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return False


@contextmanager
def _replacing(path: Path) -> Iterator[gzip.GzipFile]:
    # mkstemp makes a file that only its owner can read.
    handle, partial = tempfile.mkstemp(dir=path.parent, prefix=".turfbook-", suffix=".partial")
    try:
        with os.fdopen(handle, "wb") as file:
            with gzip.GzipFile("", "wb", compresslevel=6, fileobj=file) as stream:
                yield stream
            file.flush()
            os.fsync(handle)
        os.replace(partial, path)
    finally:
        Path(partial).unlink(missing_ok=True)


def _as_text(value: object) -> str:
    """The spellings that a Django field's `to_python` reads back exactly."""
    return base64.b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


class Archive:
    """A backup that has been read through once, and found whole."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with self._opened() as stream:
            self.header = self._read_header(stream)
        self.size = sum(1 for _ in self.rows())

    def rows(self) -> Iterator[tuple[str, Row]]:
        """Each row, with its table's name."""
        with self._opened() as stream:
            stream.readline()
            for table, columns in self.header.tables.items():
                count = 0
                while isinstance(line := json.loads(stream.readline()), list):
                    if len(line) != len(columns):
                        raise self.damaged(f"a row of {table} does not fit its columns")
                    count += 1
                    yield table, line
                if line != count:
                    raise self.damaged(f"{table} has the wrong number of rows")
            if stream.read(1):  # Reaching the end is also what checks the checksum.
                raise self.damaged("it goes on after its last table")

    def damaged(self, cause: str) -> StartError:
        return StartError(f"{self.path} is damaged: {cause}. Nothing was changed.")

    def too_new(self, release: str, need: str) -> StartError:
        return StartError(
            f"{self.path} comes from a newer Turfbook ({first_line(release)}): it needs {need}. "
            "Upgrade, then restore it. Nothing was changed."
        )

    def _read_header(self, stream: gzip.GzipFile) -> Header:
        if stream.read(len(OPENING)) != OPENING:
            raise self._not_a_backup()
        line = OPENING + stream.readline()
        stamp = msgspec.json.decode(line, type=Stamp)
        if stamp.version > VERSION:
            raise self.too_new(stamp.release, f"backup format {stamp.version}")
        return msgspec.json.decode(line, type=Header)

    def _not_a_backup(self) -> StartError:
        return StartError(f"{self.path} is not a Turfbook backup. Nothing was changed.")

    @contextmanager
    def _opened(self) -> Iterator[gzip.GzipFile]:
        try:
            with self.path.open("rb") as file:
                if file.read(len(GZIP_MARK)) != GZIP_MARK:
                    raise self._not_a_backup()
                file.seek(0)
                with gzip.GzipFile(fileobj=file) as stream:
                    yield stream
        except EOFError:
            raise self.damaged("it is cut short") from None
        except (gzip.BadGzipFile, zlib.error):
            raise self.damaged("its contents fail their check") from None
        except OSError as error:
            raise StartError(f"Cannot read {self.path}: {error.strerror or error}.") from None
        except (ValueError, RecursionError, msgspec.DecodeError):
            raise self.damaged("a line is missing or unreadable") from None
