"""Invitations, joining and leaving a campaign, and its arbiters."""
