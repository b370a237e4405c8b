"""Accounts: signing up and in, passwords, API tokens and administrators."""
