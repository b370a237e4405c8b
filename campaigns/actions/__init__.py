"""Everything that changes a campaign. Each action takes a `Call` and returns its `Event`."""
