"""Ending one cycle and starting the next."""
