"""Helpers with no game in them."""
