"""The program that `typst_process` runs. It imports nothing of Turfbook's, to start quickly."""

import faulthandler
import io
import os
import pickle
import signal
import sys
import threading
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import typst

HERE = Path(__file__).parent
LAYOUT = HERE / "layout"
CACHE_LIFE = 10
PREVIEW_PPI = 96
PATIENCE, IDLE = 120, 300  # Seconds for a job, and without one.


def main() -> None:
    """Answers jobs until its input closes, as it does when its server ends in any way."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    while True:
        idle = threading.Timer(IDLE, os._exit, [0])
        idle.start()
        try:
            output, batches = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        finally:
            idle.cancel()
        faulthandler.dump_traceback_later(PATIENCE, exit=True)
        pickle.dump(_work(output, batches), sys.stdout.buffer)
        sys.stdout.buffer.flush()
        _age_cache()
        faulthandler.cancel_dump_traceback_later()


def _work(output: str, batches: list[dict[str, str]]) -> list[bytes]:
    if output == "faces":
        asked = _compilers("faces.typ", batches)
        return [each.query("<faces>", field="value", one=True).encode() for each in asked]
    compilers = _compilers("document.typ", batches)
    if output == "png":
        drawn = (each.compile(format="png", ppi=PREVIEW_PPI) for each in compilers)
        return [png for pages in drawn for png in (pages if isinstance(pages, list) else [pages])]
    # Structure tags would treble the size of a file that is meant for paper.
    documents = [each.compile(pdf_tags=False) for each in compilers]
    return documents if len(documents) == 1 else [_joined(documents)]


def _compilers(entry: str, batches: list[dict[str, str]]) -> Iterator[Any]:
    for number, inputs in enumerate(batches):
        if number:
            _age_cache()
        yield typst.Compiler(LAYOUT / entry, root=LAYOUT, font_paths=_fonts(), sys_inputs=inputs)


def _joined(documents: list[bytes]) -> bytes:
    writer, joined = import_module("pypdf").PdfWriter(), io.BytesIO()  # Few jobs need it.
    for document in documents:
        writer.append(io.BytesIO(document))
    writer.write(joined)
    return joined.getvalue()


def _age_cache() -> None:
    """Typst drops cached layouts only after ten further compilations, and never after a query.

    Empty ones serve. Without them it would keep some 10 MB for each print view opened.
    """
    blank = typst.Compiler(LAYOUT / "empty.typ", font_paths=_fonts())
    for _ in range(CACHE_LIFE):
        blank.compile(format="svg")


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts(
        include_system_fonts=False, include_embedded_fonts=False, font_paths=[HERE / "fonts"]
    )


if __name__ == "__main__":
    main()
