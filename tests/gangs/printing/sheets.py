"""Sheets to print, made from gang lists."""

import json
from dataclasses import replace

from armoury.store import shipped
from gangs.files.reader import read_sheet
from gangs.sheet import Captive

LONG_NAME = "Lady Wilhelmina Montmorency-Featherstonehaugh of the Sump II"
ARSENAL = [
    "Bolter/plasma combi-weapon",
    "Grenade launcher",
    "Grenade launcher - Smoke grenade",
    "Shotgun",
    "Shotgun - Inferno shells",
    "Lasgun",
    "Hotshot las pack",
    "Telescopic sight",
    "Power sword",
    "Frag grenade",
    "Krak grenade",
    "Respirator",
    "Photo-goggles",
    "Refractor field",
]


def fighter(name="Brakk", type="Ganger", **lists):
    return {"name": name, "type": type, **lists}


def sheet_of(*fighters, name="Slag Dogs", house="Goliath"):
    gang = {"name": name, "ruleset": "gang-war", "house": house, "fighters": fighters}
    return read_sheet(json.dumps(gang).encode())


def with_card(sheet, index=0, **changes):
    cards = list(sheet.cards)
    cards[index] = replace(cards[index], **changes)
    return replace(sheet, cards=tuple(cards))


def crowded():
    """Twelve fighters in mid-campaign, one of them with far too much gear."""
    veteran = fighter(
        LONG_NAME,
        "Leader",
        equipment=ARSENAL,
        skills=["True Grit"],
        advancements=["WS", "T", "BS"],
        injuries=["Eye Injury", "Head Injury"],
    )
    gangers = (
        fighter(f"Ganger {n}", equipment=["Combat shotgun", "Stub gun", "Fighting knife"])
        for n in range(1, 12)
    )
    sheet = sheet_of(veteran, *gangers)
    sheet = with_card(sheet, 1, xp=4, in_recovery=True, flags=("In recovery",))
    sheet = with_card(sheet, 2, captured_by="Violet Static", flags=("Captured by Violet Static",))
    return replace(
        sheet,
        campaign="Dust Falls",
        stash=sheet.cards[0].wargear,
        territories=("Chem-pit",),
        captives=(Captive("1", "Жанна", "Violet Static", "2"),),
    )


def overloaded():
    """The longest names, a hundred items, and notes with a word longer than a card."""
    items = [item.name for item in shipped.load("gang-war").items][::2][:100]
    sheet = sheet_of(fighter("W" * 100, "Leader", equipment=items), name="Щ" * 100)
    notes = " ".join(f"note{n}" for n in range(200)) + " " + "x" * 1500
    return with_card(sheet, notes=notes, flags=("Captured by " + "M" * 60, "In recovery"))
