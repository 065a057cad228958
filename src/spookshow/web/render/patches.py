"""What has changed in a region's HTML, by lines: most commands change a few of hundreds."""

# The lines from one number up to another give way to these.
Splice = tuple[int, int, list[str]]


def splices(old: list[str], new: list[str]) -> list[Splice]:
    """In an order in which they can be applied one after another."""
    if len(old) == len(new):
        pairs = enumerate(zip(old, new, strict=True))
        return [(at, at + 1, [line]) for at, (was, line) in pairs if was != line]
    head = _alike(old, new)
    tail = _alike(old[head:][::-1], new[head:][::-1])
    return [(head, len(old) - tail, new[head : len(new) - tail])]


def _alike(one: list[str], other: list[str]) -> int:
    unlike = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(unlike, min(len(one), len(other)))
