"""Content as cards: each says when it may come up, whether it repeats, and what it changes."""
