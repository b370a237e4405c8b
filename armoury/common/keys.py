"""The key that a new entry gets from its name, in the editor or from a spreadsheet."""

from collections.abc import Container
from itertools import count

from django.utils.text import slugify

from armoury.validation import limits

_STEM_LENGTH = limits.KEY_LENGTH - 6  # Leaves room for a number.


def new_key(name: str, taken: Container[str]) -> str:
    """A name in another alphabet leaves no letters, and is numbered instead."""
    stem = slugify(name)[:_STEM_LENGTH].strip("-") or "entry"
    keys = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(key for key in keys if key not in taken and key not in limits.RESERVED)
