"""From a file's bytes to its sheet."""

from armoury import decoding
from gangs import sheet
from gangs.files import json_list
from gangs.files.gang_list import MOST_BYTES, MOST_MEGABYTES, GangList, Unreadable
from gangs.files.muster import muster


def read_list(data: bytes) -> GangList:
    if len(data) > MOST_BYTES:
        raise Unreadable(f"The file is larger than the limit of {MOST_MEGABYTES} MB.")
    text = decoding.text_of(data)
    if text is None:
        raise Unreadable("The file is not text. Save the gang list as JSON, in UTF-8.")
    if not text.strip():
        raise Unreadable("The file is empty.")
    return json_list.parse(text)


def read_sheet(data: bytes) -> sheet.Sheet:
    gang, problems = muster(read_list(data))
    return sheet.build(gang, problems=problems)
