"""A battle that is undone and applied again keeps its place in time."""
