"""Everything that changes a gang. Each action takes a `Call` and returns its `Event`."""
