"""Adventures: their format, their checks, and the commands that play them."""
