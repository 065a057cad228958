"""Pillow Fight: a tiny third game, which shows that shared code knows no game by name."""
