"""Everything that changes a campaign, or a report that has yet to be applied."""
