"""Offers between two gangs: ransoms, swaps, sales and gifts."""
