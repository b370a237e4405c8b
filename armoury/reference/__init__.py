"""The quick reference: a ruleset laid out as topics, and searched."""
