"""Campaign systems: what a campaign is fought over, and how it goes from cycle to cycle."""
