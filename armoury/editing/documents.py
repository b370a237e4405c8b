"""A ruleset as plain tables and lists, which is how a draft is kept and changed."""

import msgspec

from armoury.extending import Table
from armoury.schema import Ruleset

# A ruleset begun from nothing still needs a rank, since every fighter type has one.
BLANK: Table = {
    "budget": 1000,
    "characteristics": [],
    "ranks": [{"key": "leader", "name": "Leader"}, {"key": "ganger", "name": "Fighter"}],
}


def written(ruleset: Ruleset) -> Table:
    """A fresh copy, without the fields that hold their defaults."""
    document: Table = msgspec.json.decode(msgspec.json.encode(ruleset))
    return document
