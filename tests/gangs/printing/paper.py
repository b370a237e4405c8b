"""Reading a PDF back as a player would cut it up."""

import io
from functools import lru_cache

import pdfplumber

MM = 72 / 25.4
STANDARD, LARGE = (88, 63), (126, 88)


@lru_cache(maxsize=1)  # Reading takes far longer than typesetting.
def pages(data):
    return pdfplumber.open(io.BytesIO(data)).pages


def size(thing):
    return round(thing["width"] / MM, 1), round(thing["height"] / MM, 1)


def cards(data, millimetres=STANDARD):
    """Each card's outline, with only what lies wholly inside it."""
    return [
        page.within_bbox((r["x0"], r["top"], r["x1"], r["bottom"]))
        for page in pages(data)
        for r in page.rects
        if size(r) == millimetres
    ]


def squares(area, side):
    return [rect for rect in area.rects if size(rect) == (side, side)]


def letters(area):
    """The text in the order that it was set, without spaces, so that line breaks do not matter."""
    return squeezed("".join(char["text"] for char in area.chars))


def text(data):
    return "".join(map(letters, pages(data)))


def squeezed(text):
    return "".join(text.split())
