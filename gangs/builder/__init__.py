"""What the panel beside the roster shows. It asks the rules, and decides nothing itself."""
