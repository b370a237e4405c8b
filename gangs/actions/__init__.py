"""Everything that changes a gang. Each action takes a `ActionRequest` and returns its `Event`."""
