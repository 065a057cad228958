"""Keeps what is stored sound: formats, checks, backups, repairs, and moving big tables."""
