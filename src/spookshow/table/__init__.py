"""A table: its journal, its seats and what each seat is shown."""
