"""Clown'pocalypse: survivors against a plague of clowns."""
