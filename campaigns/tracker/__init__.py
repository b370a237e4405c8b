"""The battle tracker: each phone's taps, folded into who stands where."""
