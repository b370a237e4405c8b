"""The Turf War of 2017: income from Turf Size, Special Territories, and a final Showdown."""

KEY = "turf-war"
