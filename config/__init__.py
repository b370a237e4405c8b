"""The site: its settings, accounts, database and the `turfbook` command."""

from armoury.common import former_names

former_names.install()
