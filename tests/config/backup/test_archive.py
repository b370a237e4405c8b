import gzip
import random
from contextlib import suppress
from datetime import UTC, datetime

import pytest

from config.backup import archive
from config.backup.archive import Archive
from config.errors import StartError
from tests.config.backup.files import FIRST, altered

HEADER = archive.Header(
    archive.FORMAT, archive.VERSION, "1.0", datetime(2026, 1, 2, tzinfo=UTC), [], {"t": ["a", "b"]}
)
ROWS = [[1, "Brakk\n\u2028“the Anvil”"], [None, {"kills": [2]}]]


@pytest.fixture
def path(tmp_path):
    archive.write(tmp_path / "site.backup", HEADER, [ROWS])
    return tmp_path / "site.backup"


def test_only_its_owner_can_read_a_backup(path):
    assert path.stat().st_mode & 0o777 == 0o600


def test_an_interrupted_backup_leaves_the_last_one_in_place(path):
    def rows():
        yield [2, "Half"]
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        archive.write(path, HEADER, [rows()])
    assert list(path.parent.iterdir()) == [path]
    assert [row for _, row in Archive(path).rows()] == ROWS


def test_a_backup_replaces_an_older_one_and_no_other_file(path):
    archive.write(path, HEADER, [[]])
    assert Archive(path).size == 0
    path.write_text("My thesis")
    with pytest.raises(StartError, match="is not a backup"):
        archive.write(path, HEADER, [ROWS])
    assert path.read_text() == "My thesis"


def test_a_missing_file_or_folder_is_named(tmp_path):
    with pytest.raises(StartError, match=r"Cannot write .*nowhere/b: No such file"):
        archive.write(tmp_path / "nowhere" / "b", HEADER, [ROWS])
    with pytest.raises(StartError, match=r"Cannot read .*nowhere: No such file"):
        Archive(tmp_path / "nowhere")


def test_a_file_cut_short_anywhere_is_refused(path):
    whole = path.read_bytes()
    for length in range(len(whole)):
        path.write_bytes(whole[:length])
        with pytest.raises(StartError, match=r"cut short|not a Turfbook backup"):
            Archive(path)


def test_no_flipped_bit_changes_what_is_read(path):
    whole, rng = path.read_bytes(), random.Random(1)
    for place in range(len(whole)):
        changed = bytearray(whole)
        changed[place] ^= 1 << rng.randrange(8)
        path.write_bytes(changed)
        with suppress(StartError):
            backup = Archive(path)
            assert (backup.header, [row for _, row in backup.rows()]) == (HEADER, ROWS)


@pytest.mark.parametrize("content", [b"Slag Dogs", gzip.compress(b"{}")], ids=["text", "gzip"])
def test_another_kind_of_file_is_refused(path, content):
    path.write_bytes(content)
    with pytest.raises(StartError, match="is not a Turfbook backup"):
        Archive(path)


def test_a_missing_row_is_noticed(tmp_path):
    lines = gzip.decompress(FIRST.read_bytes()).splitlines(keepends=True)
    row = next(line for line in lines if line.startswith(b'[1, "pbkdf2'))
    with pytest.raises(StartError, match=r"auth\.user has the wrong number of rows"):
        Archive(altered(tmp_path, row, b""))


def test_a_newer_format_asks_for_an_upgrade(tmp_path):
    newer = altered(tmp_path, b'"version":1,"release":"0.1.0"', b'"version":99,"release":"9.0"')
    with pytest.raises(StartError, match=r"newer Turfbook \(9.0\): it needs backup format 99"):
        Archive(newer)
