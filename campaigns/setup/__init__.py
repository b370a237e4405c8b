"""Starting a campaign, its settings, changing its ruleset, and archiving it."""
