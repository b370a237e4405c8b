"""An import's preview, as its form would post it."""

import base64

from armoury import shipped
from armoury.catalogue import Edition
from gangs.import_preview import preview

CELLS = "House\tName\tType\nGoliath\tDreg\tGanger"
READY = {
    "name": "Fresh",
    "carried": base64.urlsafe_b64encode(CELLS.encode()).decode(),
    "shown": preview(
        CELLS.encode(), [Edition("gang-war", "", 1, shipped.load("gang-war"))], {}
    ).shown,
}
