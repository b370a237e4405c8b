"""How a battle is played: what the tracker keeps, and how the odds are worked out."""
