"""A saved gang as a file that imports again to the same sheet."""

from dataclasses import replace

from gangs.files import full_json, writing
from gangs.files.gang_list import GangList
from gangs.models import Fighter, Item, Picture
from gangs.roster import Roster


def export(roster: Roster, *, portraits: bool = True) -> bytes:
    """The JSON of a loaded roster."""
    return full_json.write(gang_list(roster, portraits=portraits))


def gang_list(roster: Roster, *, portraits: bool = True) -> GangList:
    gang, state, rows = roster.gang, roster.state(), roster.all(Fighter)
    wanted = [row.portrait_id for row in rows if row.portrait_id and portraits]
    pictures = {p.id: bytes(p.jpeg) for p in Picture.objects.filter(gang=gang, id__in=wanted)}
    numbers = {row.id: number for number, row in enumerate(rows, start=1)}
    listed = writing.listed(state)
    fighters = (
        replace(
            fighter,
            paid=row.paid,
            carried_home=row.carried_home,
            story=row.story,
            portrait=pictures.get(row.portrait_id or "", b""),
        )
        for fighter, row in zip(listed.fighters, rows, strict=True)
    )
    stash = (
        writing.item(gear, numbers.get(roster.get(Item, gear.id).left_by_id or "", 0))
        for gear in state.stash
    )
    return replace(
        listed, fighters=tuple(fighters), stash=tuple(stash), colour=gang.colour, story=gang.story
    )
