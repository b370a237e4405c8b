"""From a file's entries to a gang: `resolve_names`, `validate`, then `build_gang`."""
