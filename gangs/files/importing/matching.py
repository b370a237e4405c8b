"""Finding what a file's names stand for, or saying what was probably meant."""

from collections.abc import Sequence

from armoury.common import names
from armoury.common.wording import listed
from gangs.files.gang_list import Unreadable

FEW_ENOUGH_TO_LIST = 12


def match(entries: Sequence[names.E], name: str, noun: str, who: str = "") -> names.E:
    if found := names.find(entries, name):
        return found
    message = f"{who}: there" if who else "There"
    message += f" is no {noun} called “{name}”."
    if meant := names.suggest(entries, name):
        message += f" Did you mean “{meant}”?"
    elif 0 < len(entries) <= FEW_ENOUGH_TO_LIST:
        message += f" Choose from {listed((entry.name for entry in entries), 'or')}."
    raise Unreadable(message)
