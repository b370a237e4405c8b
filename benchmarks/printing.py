"""From a gang list to the finished PDF."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.timing import Benchmark, Work
from gangs.files.reader import read_sheet
from gangs.printing import pdf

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


@contextmanager
def twelve_cards() -> Iterator[Work]:
    yield lambda run: pdf.render(read_sheet(gang_list(run))).data


BENCHMARKS = [Benchmark("twelve-cards", 0.5, twelve_cards)]
