"""Reading a PDF back as a player would cut it up."""

import io

import pdfplumber

MM = 72 / 25.4


def pages(data):
    return pdfplumber.open(io.BytesIO(data)).pages


def cards(data):
    """Each 88 x 63 mm outline, with only what lies wholly inside it."""
    return [
        page.within_bbox((r["x0"], r["top"], r["x1"], r["bottom"]))
        for page in pages(data)
        for r in page.rects
        if (round(r["width"] / MM, 1), round(r["height"] / MM, 1)) == (88, 63)
    ]


def letters(area):
    """The text in the order that it was set, without spaces, so that line breaks do not matter."""
    return squeezed("".join(char["text"] for char in area.chars))


def squeezed(text):
    return "".join(text.split())
