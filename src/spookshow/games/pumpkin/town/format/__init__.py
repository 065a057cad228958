"""How the town is written down, checked and loaded."""
