"""Typesetting a sheet. Players' text reaches Typst as JSON data, so it is never read as markup."""

import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec
import typst

from gangs.printing import deck, glyphs
from gangs.printing.cards import Face
from gangs.printing.deck import Deck
from gangs.sheet import Sheet

LAYOUT = Path(__file__).parent / "layout"
CACHE_LIFE = 10


@dataclass(frozen=True, slots=True)
class Pdf:
    data: bytes
    warning: str  # About characters that could not be printed. It is on the last page too.


def render(sheet: Sheet) -> Pdf:
    text = _as_json(deck.build(sheet))
    missing = glyphs.lacking(text)
    text = text.translate(dict.fromkeys(map(ord, missing), glyphs.STAND_IN))
    warning = glyphs.warning(missing)
    # Structure tags would treble the size of a file that is meant for paper.
    data = _compiler("document.typ", deck=text, warning=warning).compile(pdf_tags=False)
    assert isinstance(data, bytes)
    _age_cache()
    return Pdf(data, warning)


def dealt(whole: Deck) -> Deck:
    """The deck with each fighter spread over the same cards as in the PDF."""
    found = _compiler("faces.typ", deck=_as_json(whole)).query("<faces>", field="value", one=True)
    _age_cache()
    return msgspec.structs.replace(whole, faces=msgspec.json.decode(found, type=tuple[Face, ...]))


def _as_json(whole: Deck) -> str:
    return msgspec.json.encode(_composed(msgspec.to_builtins(whole))).decode()


def _composed(value: object) -> object:
    """Joins accents to their letters, and turns control characters into spaces."""
    if isinstance(value, dict):
        return {key: _composed(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_composed(item) for item in value]
    if isinstance(value, str) and not (value.isascii() and value.isprintable()):
        spaced = (" " if unicodedata.category(c) in ("Cc", "Zl", "Zp") else c for c in value)
        return unicodedata.normalize("NFC", "".join(spaced))
    return value


def _age_cache() -> None:
    """Typst drops cached layouts only after ten further compilations, and never after a query.

    Empty ones serve. Without them a server would keep some 10 MB for each print view opened.
    """
    blank = _compiler("theme.typ")  # Definitions alone, so an empty page.
    for _ in range(CACHE_LIFE):
        blank.compile(format="svg")


def _compiler(entry: str, **inputs: str) -> typst.Compiler:
    return typst.Compiler(LAYOUT / entry, root=LAYOUT, font_paths=_fonts(), sys_inputs=inputs)


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts(
        include_system_fonts=False, include_embedded_fonts=False, font_paths=[glyphs.FONTS]
    )
