"""A number copied from a book, or typed on a phone, often has a dash for its minus."""

_DASHES = str.maketrans(dict.fromkeys("−–—‒‑‐－", "-"))


def plain_signs(text: str) -> str:
    return text.translate(_DASHES)
