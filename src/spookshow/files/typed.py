"""Words from the command line."""

import sys


def as_typed(word: str) -> str:
    """Under an ASCII locale, what was typed in UTF-8 arrives as escaped bytes."""
    # On Windows, a file's name may hold half of a surrogate pair, which is no escaped byte.
    errors = "replace" if sys.platform == "win32" else "surrogateescape"
    return word.encode("utf-8", errors).decode("utf-8", "replace")
