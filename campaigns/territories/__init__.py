"""Territories under any campaign system: winning, granting and moving them."""
