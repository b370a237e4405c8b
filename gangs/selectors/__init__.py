"""What the gangs' pages read. Nothing here changes a gang."""
