"""Real server processes, and simulated players who use them over HTTP on loopback."""
