"""Signing in, the account page, passwords and the Site page."""
