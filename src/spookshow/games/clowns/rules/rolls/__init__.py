"""Checks, and the rolls that are called for: Freak Out, Laughter and bile."""
