"""Where a table stands in its adventure. It points into the text, and holds none of it."""

from msgspec import Struct


class Told(Struct, frozen=True, array_like=True):
    """A passage, by its place in the adventure, and whom it was told about."""

    place: str
    chooser: str


class Vote(Struct, frozen=True):
    choice: str
    # The character whom the voter puts forward.
    who: str | None = None


class Luggage(Struct, frozen=True):
    """The items that a survivor brought into a sequel, and those that they could not."""

    who: str
    kept: tuple[str, ...]
    left: tuple[str, ...]


class Story(Struct, kw_only=True, omit_defaults=True):
    # The key of the adventure among the table's documents.
    adventure: str
    # True when the Director has the GM's place.
    directed: bool = False
    # The id of the scene or ending; empty while the parts are being cast.
    at: str = ""
    # Where the story has led, until that is set up.
    next: str = ""
    visits: list[str] = []
    flags: list[str] = []
    # What happens only once, and has: choices, finds, waves and victories.
    spent: list[str] = []
    # What led to this scene, what has been told in it, and where its latest outcome starts.
    lead_in: list[Told] = []
    told: list[Told] = []
    latest: int = 0
    luggage: list[Luggage] = []
    # By seat id.
    votes: dict[str, Vote] = {}
    # For how many scenes running each PC has been out of action.
    out: dict[str, int] = {}
    # Those whom this scene brought on, and who leave with it.
    extras: list[str] = []
    foes: list[str] = []
    fighting: bool = False
    # Rounds, for a game that has no turns of its own.
    round: int = 1
    acted: list[str] = []
