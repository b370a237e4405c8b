"""The gangs' pages. `action_views` makes a view from an action and its form."""
