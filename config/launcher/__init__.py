"""The `turfbook` command's own parts: serving, migrating, backups and `manage`."""
