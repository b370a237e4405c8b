"""Everything that changes a battle, or a report that has yet to be applied."""
