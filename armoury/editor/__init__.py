"""House rules: a user's own rulesets, edited through forms."""
