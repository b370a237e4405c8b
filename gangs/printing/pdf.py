"""Typesetting decks. Players' text reaches Typst as JSON data, so it is never read as markup."""

import base64
import gc
import io
import threading
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
import typst
from PIL import Image

from armoury.lazy import LazyModule
from gangs.printing import batches, deck, glyphs, memory
from gangs.printing.cards import Face
from gangs.printing.deck import Deck
from gangs.printing.options import Options
from gangs.sheet import Sheet

if TYPE_CHECKING:
    import pypdf
else:
    pypdf = LazyModule("pypdf")

LAYOUT = Path(__file__).parent / "layout"
CACHE_LIFE = 10
PREVIEW_PPI = 96
PORTRAIT_PIXELS = 260  # 300 to the inch on a large card.

Pictures = Callable[[Deck], Mapping[str, bytes]]  # The JPEGs that a deck names, by id.

# A full batch takes some 50 MB, and two at once would take a server past 200.
_turn = threading.Lock()


@dataclass(frozen=True, slots=True)
class Pdf:
    data: bytes
    warning: str  # About characters that could not be printed. It is in the PDF too.


def no_pictures(_: Deck) -> Mapping[str, bytes]:
    return {}


def render(sheet: Sheet, options: Options | None = None) -> Pdf:
    options = options or Options()
    decks = batches.split(deck.build(sheet, options), options.size)
    if not decks:
        raise batches.Unprintable("There is nothing to print: no fighters, and no roster.")
    return Pdf(typeset(decks, options), warning(decks))


def typeset(decks: Sequence[Deck], options: Options, pictures: Pictures = no_pictures) -> bytes:
    documents = []
    for batch in decks:
        with _compiler("document.typ", batch, options, pictures) as compiler:
            # Structure tags would treble the size of a file that is meant for paper.
            data = compiler.compile(pdf_tags=False)
        assert isinstance(data, bytes)
        documents.append(data)
    if len(documents) == 1:
        return documents[0]
    with _turn:
        joined = _joined(documents)
        gc.collect()  # pypdf's objects all refer to one another.
        memory.give_back()
    return joined


def preview(batch: Deck, options: Options, pictures: Pictures = no_pictures) -> list[bytes]:
    """Each page of the PDF, as a PNG. A browser takes seconds to draw the same page as SVG."""
    with _compiler("document.typ", batch, options, pictures) as compiler:
        pages = compiler.compile(format="png", ppi=PREVIEW_PPI)
    assert pages
    return pages if isinstance(pages, list) else [pages]


def dealt(batch: Deck, options: Options) -> Deck:
    """The deck with each fighter spread over the same cards as in the PDF."""
    with _compiler("faces.typ", batch, options, no_pictures, stand_ins=False) as compiler:
        found = compiler.query("<faces>", field="value", one=True)
    return msgspec.structs.replace(batch, faces=msgspec.json.decode(found, type=tuple[Face, ...]))


def warning(decks: Iterable[Deck]) -> str:
    return glyphs.warning(glyphs.lacking("".join(map(_as_json, decks))))


@contextmanager
def _compiler(
    entry: str, batch: Deck, options: Options, pictures: Pictures, *, stand_ins: bool = True
) -> Iterator[typst.Compiler]:
    text = _as_json(batch)
    missing = glyphs.lacking(text) if stand_ins else []
    portraits = {key: _as_svg(jpeg, options) for key, jpeg in pictures(batch).items()}
    inputs = {
        "deck": text.translate(dict.fromkeys(map(ord, missing), glyphs.STAND_IN)),
        "options": msgspec.json.encode(options).decode(),
        "portraits": msgspec.json.encode(portraits).decode(),
        "warning": glyphs.warning(missing),
    }
    with _turn:
        yield typst.Compiler(LAYOUT / entry, root=LAYOUT, font_paths=_fonts(), sys_inputs=inputs)
        _age_cache()
        memory.give_back()


def _joined(documents: Iterable[bytes]) -> bytes:
    writer, joined = pypdf.PdfWriter(), io.BytesIO()
    for document in documents:
        writer.append(io.BytesIO(document))
    writer.write(joined)
    return joined.getvalue()


def _as_svg(jpeg: bytes, options: Options) -> str:
    """Typst takes only text as an input, and an SVG can hold a JPEG."""
    small = io.BytesIO()
    with Image.open(io.BytesIO(jpeg)) as image:
        image.thumbnail((PORTRAIT_PIXELS, PORTRAIT_PIXELS))
        image.convert("L" if options.ink == "saving" else "RGB").save(small, "JPEG", quality=85)
    data = base64.b64encode(small.getvalue()).decode()
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        f'<image width="100" height="100" href="data:image/jpeg;base64,{data}"/></svg>'
    )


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
    blank = typst.Compiler(LAYOUT / "empty.typ", font_paths=_fonts())
    for _ in range(CACHE_LIFE):
        blank.compile(format="svg")


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts(
        include_system_fonts=False, include_embedded_fonts=False, font_paths=[glyphs.FONTS]
    )
