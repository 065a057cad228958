"""What the town remembers. It points into the town's data by id."""

from typing import Literal

from msgspec import Struct

from spookshow.games.pumpkin.town.numbers import START

Hand = Literal["", "help", "meddle", "stay_out"]
# "tomorrow" is until the end of the next Dusk.
Lasting = Literal["test", "shift", "evening", "tomorrow"]


class Effect(Struct, frozen=True):
    """A condition that wears off, on a monster, a person or a place."""

    name: str
    bonus: dict[str, int]
    lasts: Lasting


class Living(Struct, kw_only=True, omit_defaults=True):
    """One monster's standing in the town."""

    # Where they are while they are alive.
    place: str = START
    regard: dict[str, int] = {}
    # Those who have been their friend at some time, and so have given their gift.
    befriended: list[str] = []
    marks: list[str] = []
    effects: list[Effect] = []
    # What they may do only once an evening, and have.
    done: list[str] = []
    question: str = ""
    shown: dict[str, int] = {}
    pressed_on: list[int] = []
    # Their answers, by question.
    answered: dict[str, str] = {}
    # Their part in the trouble at hand, and the way that they back if it is put to a vote.
    hand: Hand = ""
    backs: str = ""
    # With no GM: the last lap in which they had a go, and their troubles in this shift.
    lap: int = 0
    troubles: int = 0


class Hex(Struct, kw_only=True, omit_defaults=True):
    spell: str
    place: str
    # The monster who laid it, if one did.
    by: str = ""
    # The GM's, until someone notices it or sets it off.
    secret: bool = False

    @property
    def key(self) -> str:
        return f"hex:{self.place}:{self.spell}"


class Matter(Struct, kw_only=True, omit_defaults=True):
    """The trouble at hand."""

    trouble: str
    who: str
    place: str
    text: str = ""
    # The labels of the ways that have been tried and left it standing.
    tried: list[str] = []
    by_vote: bool = False


class Due(Struct):
    """A trouble that something has led to. With no `day`, it follows at once."""

    trouble: str
    who: str
    day: int = 0


class Go(Struct, kw_only=True, omit_defaults=True):
    """The lead's turn, with no GM."""

    who: str = ""
    moved: bool = False
    talked: bool = False
    cast: bool = False
    troubled: bool = False
    done: bool = False
    # The places where a trouble waits for them.
    afoot: list[str] = []


class Outing(Struct, kw_only=True, omit_defaults=True):
    """A scene of an adventure that is given over to the town."""

    adventure: str
    visit: int
    # With no GM: in each lap everyone has one go.
    lap: int = 1
    shift_began: int = 1
    go: Go | None = None
    over: bool = False


class TownLife(Struct, kw_only=True, omit_defaults=True):
    # Each with the name of whoever set it.
    flags: dict[str, str] = {}
    met: list[str] = []
    secrets: list[str] = []
    # What can be done only once, and has been.
    spent: list[str] = []
    hexes: list[Hex] = []
    # The places whose own hex is down for the evening.
    dispelled: list[str] = []
    on_people: dict[str, list[Effect]] = {}
    on_places: dict[str, list[Effect]] = {}
    matter: Matter | None = None
    due: list[Due] = []
    # The evening on which each trouble last came up.
    came_up: dict[str, int] = {}
    rumours: dict[str, str] = {}
    # The name that prose gives a stranger, until the next walk or go.
    passer_by: str = ""
    # Checksums of the lines told lately, oldest first.
    lately: list[int] = []
    outing: Outing | None = None

    def rename(self, old: str, new: str) -> None:
        self.flags = {flag: new if who == old else who for flag, who in self.flags.items()}
        for each in (self.matter, self.outing and self.outing.go, *self.due):
            if each and each.who == old:
                each.who = new
        for laid in self.hexes:
            laid.by = new if laid.by == old else laid.by
