"""Melee and missiles, and what they are fought with."""
