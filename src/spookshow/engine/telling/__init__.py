"""Puts words to events."""
