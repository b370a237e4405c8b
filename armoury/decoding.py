"""From a file's bytes to its text, in the encodings that editors and spreadsheets save."""

import charset_normalizer

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def text_of(data: bytes) -> str | None:
    """None if it is not text."""
    found = charset_normalizer.from_bytes(data, cp_isolation=ENCODINGS, preemptive_behaviour=False)
    # Valid UTF-8 is hardly ever an accident, though a table's symbols may score badly in it.
    best = next((each for each in found if "utf_8" in each.could_be_from_charset), found.best())
    return None if best is None else str(best)
