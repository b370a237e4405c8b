"""From a gang list to the finished PDF."""

import json
from functools import partial

from benchmarks.timing import Figure, Row, Table, median, timed
from gangs.files.reader import read_sheet
from gangs.printing import pdf

TARGET = 500  # Milliseconds.
# No two are alike, because Typst lays a repeated row out only once.
FIGHTERS = (
    ("Leader", "Bolter/plasma combi-weapon", "Power hammer", "Frag grenade"),
    ("Champion", "Grenade launcher", "Stub gun", "Photo-goggles"),
    ("Champion", "Renderizer", "Plasma pistol", "Krak grenade"),
    ("Ganger", "Combat shotgun", "Stub gun", "Fighting knife"),
    ("Ganger", "Stub cannon", "Brute cleaver", "Respirator"),
    ("Ganger", "Shotgun", "Spud-jacker", "Frag grenade"),
    ("Ganger", "Boltgun", "Fighting knife", "Smoke grenade"),
    ("Ganger", "Lasgun", "Telescopic sight", "Axe"),
    ("Ganger", "Autogun", "Autopistol", "Chainsword"),
    ("Ganger", "Flamer", "Laspistol", "Power sword"),
    ("Juve", "Stub gun", "Brute cleaver"),
    ("Juve", "Autopistol", "Spud-jacker"),
)


def gang_list(run: int) -> bytes:
    fighters = [
        {"name": f"Fighter {run}.{n}", "type": kind, "equipment": equipment}
        for n, (kind, *equipment) in enumerate(FIGHTERS, start=1)
    ]
    gang = {"name": f"Gang {run}", "ruleset": "gang-war", "house": "Goliath", "fighters": fighters}
    return json.dumps(gang).encode()


def twelve_cards(run: int) -> bytes:
    return pdf.render(read_sheet(gang_list(run))).data


def run(runs: int) -> Table:
    """The first run loads what a server loads once, so it is reported apart from the others."""
    first, *later = (timed(partial(twelve_cards, number))[1] for number in range(runs + 1))
    usual = median(later)
    row: Row = ["Twelve cards", Figure(first.wall), Figure(usual.wall, TARGET)]
    return Table(["", "First ms", "Wall ms"], [row])
