"""The 2017 edition: Necromunda: Underhive, with Gang War."""
