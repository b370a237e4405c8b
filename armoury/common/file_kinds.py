"""Files that people bring by mistake, so that a refusal can say what one really is."""

import io
import re
import zipfile

_BATTLESCRIBE = "a BattleScribe roster, which Turfbook cannot read"
_BY_OPENING = {
    b"%PDF-": "a PDF",
    b"\xd0\xcf\x11\xe0": "an old or locked Excel file",
    b"{\\rtf": "a word processor's document",
}
_BY_MEMBER = {
    r".*\.ros": _BATTLESCRIBE,
    r".*\.(cat|gst)": "a BattleScribe catalogue",
    r"word/document\.xml": "a Word document",
    r"content\.xml": "an OpenDocument file",
    r"Index/.*\.iwa": "a Numbers or Pages file",
    r".*\.(csv|json|xlsx)": "a ZIP archive, which must be unpacked first",
}
_BY_TEXT = {
    r"(<\?xml[^>]*>\s*)?<roster\b": _BATTLESCRIBE,
    r"(<\?xml[^>]*>\s*)?<(catalogue|gameSystem)\b": "a BattleScribe catalogue",
    r'\{\s*"roster"\s*:': "a BattleScribe or New Recruit roster, which Turfbook cannot read",
    r"(<\?xml[^>]*>\s*)?<(!doctype html|html)\b": "a web page",
    r"(<\?xml[^>]*>\s*)?(<\?mso[^>]*>\s*)?<Workbook\b": "a spreadsheet saved as XML",
}
_COMMENT_FIRST = re.compile(r"(?://.*\n\s*|/\*(?:[^*]|\*(?!/))*\*/\s*)+[\[{]")
_OPENING = 10_000
ZIP = b"PK\x03\x04"
COMMENT = "This is JSON that opens with a comment, which JSON does not allow. Remove the comment."


def of_bytes(data: bytes) -> str:
    """A sentence, or nothing for what may be text or XLSX."""
    for opening, kind in _BY_OPENING.items():
        if data.startswith(opening):
            return f"This is {kind}."
    if not data.startswith(ZIP):
        return ""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.namelist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return ""  # The spreadsheet reader says that it is damaged.
    if any(member.startswith("xl/") for member in members):
        return ""
    kinds = (k for name, k in _BY_MEMBER.items() if any(re.fullmatch(name, m) for m in members))
    return f"This is {kind}." if (kind := next(kinds, "")) else ""


def of_text(text: str) -> str:
    start = text.lstrip("\ufeff").lstrip()[:_OPENING]
    kinds = (kind for opening, kind in _BY_TEXT.items() if re.match(opening, start, re.I))
    return f"This is {kind}." if (kind := next(kinds, "")) else ""


def opens_with_comment(text: str) -> bool:
    return bool(_COMMENT_FIRST.match(text.lstrip("\ufeff").lstrip()[:_OPENING]))
