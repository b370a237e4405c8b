"""Rulesets as files: whole ones, spreadsheets in bulk, and the page of differences."""
