"""The armoury pages: a ruleset laid out to be browsed, sorted and searched."""
