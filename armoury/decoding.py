"""From a file's bytes to its text, in the encodings that editors and spreadsheets save."""

import charset_normalizer

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def text_of(data: bytes) -> str | None:
    """None if it is not text."""
    found = charset_normalizer.from_bytes(data, cp_isolation=ENCODINGS, preemptive_behaviour=False)
    best = found.best()
    return None if best is None else str(best)
