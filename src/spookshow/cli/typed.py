"""Words from the command line."""


def as_typed(word: str) -> str:
    """Under an ASCII locale, what was typed in UTF-8 arrives as escaped bytes."""
    return word.encode("utf-8", "surrogateescape").decode("utf-8", "replace")
