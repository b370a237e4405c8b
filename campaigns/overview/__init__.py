"""The front page and a campaign's own: standings, news, and what waits for each player."""
