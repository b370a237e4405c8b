"""Checking a ruleset, and saying which entry is wrong. Nothing here needs Django."""
