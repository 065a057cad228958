"""An adventure at a table: its commands, offers and view."""
