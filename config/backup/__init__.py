"""Saving the whole site to one file, and restoring it."""
