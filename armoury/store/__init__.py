"""Shipped and stored ruleset versions: loading, choosing, extending and comparing them."""
