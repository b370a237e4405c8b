"""Gang files: bytes, then a `GangList`, then a sheet. Nothing here needs Django."""
