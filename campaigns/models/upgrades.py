"""The changes of shape to what campaigns store as JSON. `armoury.upgrades` reads by them."""

from armoury.upgrades import Chain

REPORT = Chain([])
LOT = Chain([])
HONOUR = Chain([])
