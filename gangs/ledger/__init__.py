"""The one door for writes, the record it keeps, and the one undo built on that record."""
