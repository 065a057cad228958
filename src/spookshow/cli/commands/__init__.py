"""A file for each command, named after it, with a function `command`.

All are imported at every start, so each imports what it needs inside that function.
"""
