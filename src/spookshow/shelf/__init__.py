"""The host's own adventures and packs, finished or not, kept in the server's database."""
