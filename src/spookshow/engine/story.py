"""Where a table stands in its adventure. It points into the text, and holds none of it."""

from hashlib import sha256

from msgspec import Struct
from msgspec.structs import replace

from spookshow.engine.names import spelling


def document_key(body: str) -> str:
    """What a table files its copy of an adventure under, which is also its checksum."""
    return f"adventure-{sha256(body.encode()).hexdigest()[:16]}"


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
    # Those who go by another name than the adventure's, by the name written there.
    aliases: dict[str, str] = {}
    # The GM has cut to a scene of their own.
    waits: bool = False
    # The scenes entered since a player last made a move, and one of them that has come up again.
    unattended: list[str] = []
    again: str = ""
    # The scenes that the GM has drawn from the deck, and that have joined the script.
    drawn_cards: list[str] = []

    def rename(self, old: str, new: str) -> None:
        def now(name: str) -> str:
            return new if name == old else name

        for names in (self.extras, self.foes, self.acted):
            names[:] = map(now, names)
        self.out = {now(name): scenes for name, scenes in self.out.items()}
        for passages in (self.lead_in, self.told):
            passages[:] = [Told(each.place, now(each.chooser)) for each in passages]
        self.luggage = [replace(each, who=now(each.who)) for each in self.luggage]
        self.votes = {
            seat: Vote(each.choice, each.who and now(each.who)) for seat, each in self.votes.items()
        }
        known = old in self.aliases.values()
        self.aliases = {written: now(name) for written, name in self.aliases.items()}
        if not known:
            self.aliases.setdefault(old, new)

    def forget_alias(self, written: str) -> None:
        """That name is someone's own again."""
        self.aliases.pop(spelling(written, self.aliases) or "", None)

    def called(self, written: str) -> str:
        """The name at the table of someone whom the adventure names."""
        return self.aliases.get(spelling(written, self.aliases) or "", written)

    def written(self, name: str) -> str:
        """The name that they first had here, which renaming leaves alone."""
        return next((first for first, now in self.aliases.items() if now == name), name)
