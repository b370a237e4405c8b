"""Forms name their fields after the arguments of the actions that they feed."""
