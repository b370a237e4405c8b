"""The one way to write, the record that it keeps, and the one undo built on that record."""
