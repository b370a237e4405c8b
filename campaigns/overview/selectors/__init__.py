"""What a campaign's pages show, in a fixed number of queries however busy the campaign."""
