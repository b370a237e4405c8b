"""Campaigns and battles, in one package for each feature."""

from armoury.common import former_names

former_names.install()
