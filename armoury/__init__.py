"""Rulesets: their schema, data and versions, and the pages that show and edit them."""

from armoury.common import former_names

former_names.install()
