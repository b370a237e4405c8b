"""From a file's bytes to its text."""

from dataclasses import dataclass

# What a page offers. A short list looks alike in most of them, so only its author can tell.
ENCODINGS = {
    "Windows-1252": "Western European",
    "Windows-1250": "Central European",
    "Windows-1251": "Cyrillic",
    "Windows-1253": "Greek",
    "Windows-1254": "Turkish",
    "Windows-1257": "Baltic",
    "ISO-8859-2": "Central European",
    "KOI8-R": "Cyrillic",
    "MacRoman": "Western European, on a Mac",
    "CP850": "Western European, on DOS",
    "CP932": "Japanese",
    "GB18030": "Chinese",
    "CP949": "Korean",
    "UTF-8": "Unicode",
}
CHOICES = [(name, f"{name} ({script})") for name, script in ENCODINGS.items()]
# Given more to choose from, chardet takes a short Western list for a Baltic one.
_DETECTED = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp1251")


class NotText(ValueError):
    """The message names the cause."""


@dataclass(frozen=True, slots=True)
class Decoded:
    text: str
    encoding: str

    @property
    def doubtful(self) -> bool:
        """Whether another encoding might be the right one."""
        return not (self.text.isascii() or self.encoding.lower().startswith("utf"))


def decode(data: bytes, encoding: str = "") -> Decoded:
    """In the encoding given, or else the likeliest."""
    import chardet  # noqa: PLC0415 (large, and seldom needed)

    taken = (
        encoding
        or chardet.detect(data, include_encodings=_DETECTED, max_bytes=len(data) + 1)["encoding"]
    )
    if not taken:
        raise NotText("The file is not text.")
    try:
        return Decoded(data.decode(taken), taken)
    except UnicodeError as error:
        raise NotText(f"The file is not text in {taken}.") from error


def text_of(data: bytes) -> str | None:
    """None if it is not text."""
    try:
        return decode(data).text
    except NotText:
        return None
