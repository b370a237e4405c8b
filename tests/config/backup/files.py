"""The backups that releases have made, and altered copies of them."""

import gzip
from pathlib import Path

# The demo, with one portrait. Never remake it: it stands for the backups that people hold.
FIRST = Path(__file__).parent / "kept" / "0.1.0.backup"
# A campaign in play, as commit af63cbf saved it. tests/stored_data/test_old_backup.py tells of it.
IN_PLAY = FIRST.with_name("af63cbf.backup")


def altered(folder, old, new, backup=FIRST):
    """A copy whose checksum is right, and whose contents are not."""
    text = gzip.decompress(backup.read_bytes())
    assert old in text
    path = folder / "altered.backup"
    path.write_bytes(gzip.compress(text.replace(old, new, 1), compresslevel=1))
    return path
