"""A sheet as cards and a roster, on paper. Nothing here needs Django."""
