"""The colours that tell a campaign's gangs apart where their players have chosen none."""

from collections.abc import Collection
from colorsys import hls_to_rgb

# Middling in lightness, so that each shows on a light page and on a dark one.
PALETTE = tuple(
    "#" + "".join(f"{round(part * 255):02x}" for part in hls_to_rgb(hue / 24, lightness, 0.62))
    for lightness in (0.44, 0.56)
    for hue in range(24)
)


def is_chosen(colour: str, house_colour: str) -> bool:
    return colour.lower() not in (house_colour.lower(), *PALETTE)


def most_unlike(taken: Collection[str]) -> str:
    return max(PALETTE, key=lambda colour: min(_distance(colour, other) for other in taken))


def _distance(one: str, other: str) -> int:
    """Weighted as the eye is: most by green, and least by red."""
    parts = zip((2, 4, 3), bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return sum(weight * (a - b) ** 2 for weight, a, b in parts)
