"""An import's preview, as its form would post it."""

import base64

from armoury.store import shipped
from armoury.store.catalogue import RulesetChoice
from gangs.selectors.import_preview import preview

CELLS = "House\tName\tType\nGoliath\tDreg\tGanger"
READY = {
    "name": "Fresh",
    "carried": base64.urlsafe_b64encode(CELLS.encode()).decode(),
    "shown": preview(
        CELLS.encode(), [RulesetChoice("gang-war", "", 1, shipped.load("gang-war"))], {}
    ).shown,
}
