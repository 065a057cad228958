"""Attacking, and getting away."""
