"""The odds calculator's pages and API. A ruleset's battle rules do the sums."""
