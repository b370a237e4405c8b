"""The ruleset document, as frozen structs. `ruleset` is its root. Nothing here needs Django."""
