"""What every game's state has. States are saved as they are: a new field needs a default."""

from collections.abc import Sequence

from msgspec import Struct, field

from spookshow.engine.names import fold
from spookshow.engine.seat import Seat
from spookshow.engine.story import Story


class Settings(Struct, kw_only=True):
    real_dice: bool = False
    hide_foe_numbers: bool = False
    mild_wording: bool = False


class Character(Struct, kw_only=True, eq=False):
    name: str
    role: str
    status: str = "alive"
    hidden: bool = False
    # The id of the seat that plays them; None leaves them to the GM.
    seat: str | None = None

    @property
    def is_foe(self) -> bool:
        """One of the GM's own, whose numbers a table may keep from the players."""
        return self.role != "pc" and self.seat is None

    @property
    def audience_id(self) -> str:
        """The seat id that hears what is meant for this character, seated or not."""
        return self.seat or f"@{fold(self.name)}"


class State(Struct, kw_only=True, eq=False):
    scene: int = 1
    title: str = ""
    objective: str = ""
    settings: Settings = field(default_factory=Settings)
    story: Story | None = None

    @property
    def cast(self) -> Sequence[Character]:
        """Everyone, hidden or not, in order of arrival."""
        raise NotImplementedError

    @property
    def directed(self) -> bool:
        """Whether the Director has the GM's place."""
        return self.story is not None and self.story.directed

    def cast_for(self, seat: Seat) -> list[Character]:
        return [each for each in self.cast if seat.is_gm or not each.hidden]

    def played_by(self, seat: Seat) -> list[Character]:
        return [each for each in self.cast if each.seat == seat.id and not each.hidden]

    def veils(self, character: Character, seat: Seat) -> bool:
        """Whether this character's numbers are kept from that seat."""
        return self.settings.hide_foe_numbers and character.is_foe and not seat.is_gm
