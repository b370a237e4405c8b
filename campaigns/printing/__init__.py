"""Printing the cards of a whole campaign, or of one crew."""
