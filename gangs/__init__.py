"""Gangs: their fighters, equipment, history, files and cards."""

from armoury.common import former_names

former_names.install()
