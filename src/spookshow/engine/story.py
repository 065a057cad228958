"""Where a table stands in its adventure."""

from msgspec import Struct


class Story(Struct, kw_only=True, omit_defaults=True):
    # The key of the adventure among the table's documents.
    adventure: str
    # True when the Director has the GM's place.
    directed: bool = False
