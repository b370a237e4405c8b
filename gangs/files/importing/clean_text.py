"""Text from other people's programs, made fit to keep."""

import unicodedata

from gangs.files.gang_list import LONGEST_NAME, Unreadable


def name(text: str, where: str) -> str:
    return passage(" ".join(text.split()), where, LONGEST_NAME)


def passage(text: str, where: str, longest: int) -> str:
    text = "\n".join(line.rstrip() for line in text.strip().splitlines())
    if len(text) > longest:
        raise Unreadable(f"{where}: it has {len(text):,} characters, and the limit is {longest:,}.")
    for char in text:
        if char not in "\n\t" and unicodedata.category(char) in ("Cc", "Cs"):
            raise Unreadable(f"{where}: U+{ord(char):04X} is not a printable character.")
    return unicodedata.normalize("NFC", text)
