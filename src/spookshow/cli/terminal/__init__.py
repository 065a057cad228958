"""Adventures in the terminal."""
