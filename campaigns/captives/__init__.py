"""Captives: taking, releasing and selling them."""
