"""Necromunda: Underhive (2017) and its Gang War books."""
