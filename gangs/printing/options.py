"""How a gang is printed. The print page, its addresses and `turfbook cards` share these names."""

from typing import Literal

from msgspec import Struct

MOST_BLANK_CARDS = 48


class Options(Struct, frozen=True, kw_only=True):
    paper: Literal["a4", "letter"] = "a4"
    size: Literal["standard", "large", "compact"] = "standard"
    ink: Literal["colour", "saving"] = "colour"
    cut_marks: bool = True
    boxes: bool = True
    portraits: bool = False
    roster: bool = True
    rules: bool = True
    qr: bool = True
    blank_cards: int = 0
    blank_roster: bool = False
