"""A battle in progress: a list of taps, folded into who stands where."""
