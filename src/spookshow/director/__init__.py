"""Runs an adventure with no GM, and plays it with no players."""
