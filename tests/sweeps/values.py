"""What a field is spoiled with."""

import os
from zlib import crc32

EXHAUSTIVE = os.environ.get("TURFBOOK_SWEEP") == "all"

# It leaves an attribute, a text area or a script, and opens a tag. It is short enough for a name.
MARKUP = "'\"></textarea></script><xss a='&lt;"
TYPST = '#panic("x") $ ] */ \\ `@a'
FORMULA = "=1+cmd|' /C x'!A0"
MISSING, REPEATED = object(), object()

WORST = {
    "markup": f"={MARKUP}#panic()\r\nX-Xss: 1",
    "NUL": "a\0b",
    "100 kB": "w" * 100_000,
    "5,000 digits": "9" * 5000,
    "past 2**63": str(2**63 + 1),
    "superscript": "²",
}
OTHERS = {
    "bare markup": MARKUP,
    "Typst": TYPST,
    "formula": FORMULA,
    "formats": "{0}{x}%s%(x)s{{7}}\\1[(*",
    "CR LF": "/a\r\nX-Xss: 1",
    "controls": "a\x01\x1b\x7f\u202e\uffff\U0001f480",
    "another site": "//elsewhere.example/",
    "broken address": "http://[",
    "past 2**31": str(2**31),
    "below -2**63": str(-(2**63) - 1),
    "negative": "-1",
    "zero": "0",
    "nan": "nan",
    "inf": "inf",
    "1e999": "1e999",
    "Arabic digit": "٣",
    "last date": "9999-12-31T23:59:59-23:00",
    "empty": "",
    "missing": MISSING,
    "repeated": REPEATED,
}


def sampled(case, one_in):
    """The same cases in every short run, however many routes are added."""
    return EXHAUSTIVE or crc32(case.encode()) % one_in == 0
