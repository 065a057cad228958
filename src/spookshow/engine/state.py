"""What every game's state has. States are saved as they are: a new field needs a default."""

from collections.abc import Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from spookshow.engine.fields import LARGEST_CAST
from spookshow.engine.gallery import Gallery
from spookshow.engine.names import fold
from spookshow.engine.picture_ids import is_picture
from spookshow.engine.seat import Seat
from spookshow.engine.story import Story

MOST_CARRIED_FLAGS = 200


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
    # The portrait that was chosen for them, if any.
    face: str = ""
    # The scene in which their player added them, or 0.
    new_in: int = 0
    # How many calls they have had, by which a tap names the one that it answers.
    calls_had: int = 0
    # What floor plans know them by, whatever their name. No view has it.
    pin: str = ""

    @property
    def is_foe(self) -> bool:
        """One of the GM's own, whose numbers a table may keep from the players."""
        return self.role != "pc" and self.seat is None

    @property
    def is_gone(self) -> bool:
        """Out of the story for good, and in the cast only to be remembered."""
        return False

    @property
    def audience_id(self) -> str:
        """The seat id that hears what is meant for this character, seated or not."""
        return self.seat or f"@{fold(self.name)}"


class Departed(Struct, frozen=True):
    """An NPC who has left the cast, and still gets a credit."""

    name: str
    kind: str
    status: str
    face: str


class State(Struct, kw_only=True, eq=False):
    scene: int = 1
    title: str = ""
    objective: str = ""
    settings: Settings = field(default_factory=Settings)
    story: Story | None = None
    # The story of a script that the GM has put down.
    set_aside: Story | None = None
    departed: list[Departed] = []
    # The keys of its homebrew packs of cards, among the table's documents.
    card_packs: list[str] = []
    gallery: Gallery = field(default_factory=Gallery)
    # What earlier features left for their sequels to ask after, the latest last.
    carried_flags: list[str] = []
    # The key of the list of those who have left the cast, among the table's documents.
    offstage: str = ""
    # The cards that were rewound under an X-card, and never come up by themselves again.
    shunned: list[str] = []

    @property
    def cast(self) -> Sequence[Character]:
        """Everyone, hidden or not, in order of arrival."""
        raise NotImplementedError

    def called(self, name: str) -> Character | None:
        """Whoever has exactly that name. A game that keeps its cast by name can say so sooner."""
        return next((each for each in self.cast if each.name == name), None)

    @property
    def pcs(self) -> Sequence[Character]:
        return [each for each in self.cast if each.role == "pc"]

    @property
    def directed(self) -> bool:
        """Whether the Director has the GM's place."""
        return self.story is not None and self.story.directed

    @property
    def moment(self) -> str:
        """Changes as time moves on, so that a late tap is not taken for one meant for now."""
        story = self.story
        return f"{self.scene}.{len(story.visits)}.{story.round}" if story else str(self.scene)

    def rename(self, character: Character, name: str) -> None:
        """A game adds whatever else it keeps by name."""
        for story in filter(None, (self.story, self.set_aside)):
            story.rename(character.name, name)
        character.name = name

    def take_down(self, picture: str) -> None:
        """Whatever that picture serves as, it does no longer."""
        self.gallery.take_down(picture)
        for wearer in self.cast:
            wearer.face = "" if wearer.face == picture else wearer.face
        self.departed = [replace(e, face="") if e.face == picture else e for e in self.departed]

    def card_in_play(self) -> str:
        """The id of whatever has been drawn and is still being dealt with."""
        return ""

    def pictures_out(self) -> set[str]:
        """Every upload that serves as something."""
        gallery = self.gallery
        named = [gallery.backdrop, gallery.floor_plan, *(each.face for each in self.cast)]
        return set(filter(is_picture, [*named, *(each.picture for each in gallery.handouts)]))

    def unmask_newcomers(self, before: list[Character]) -> None:
        """Nobody arrives wearing a portrait that was taken back."""
        for each in self.cast:
            if each.face in self.gallery.cut and not any(each is other for other in before):
                each.face = ""

    def pin_faces(self, version: int) -> None:
        """Versions never repeat, so no newcomer stands where someone who was undone stood."""
        if not self.gallery.floor_plan:
            return
        # The hidden wait apart, so that they leave no gap in a line that players see.
        sides: dict[str, list[str]] = {"pc": [], "other": [], "hidden": []}
        for number, each in enumerate(self.cast):
            each.pin = each.pin or f"{version}.{number}"
            side = "hidden" if each.hidden else "pc" if each.role == "pc" else "other"
            sides[side].append(each.pin)
        for side, pins in sides.items():
            self.gallery.line_up(side, pins)

    def is_new(self, character: Character) -> bool:
        """Whether their player may still mend or withdraw them. A game adds what counts as play."""
        return character.new_in == self.scene and character.seat is not None

    def see_off(self, character: Character, kind: str = "") -> None:
        if character.role == "npc" and not character.hidden:
            others = [each for each in self.departed if each.name != character.name]
            gone = Departed(character.name, kind, character.status, character.face)
            self.departed = [*others, gone][-LARGEST_CAST:]

    def carry_flags(self) -> None:
        """As a sequel begins. Where the story got to, usually an ending, counts as a flag."""
        new = [*self.story.flags, self.story.at] if self.story and self.story.at else []
        kept = [flag for flag in self.carried_flags if flag not in new]
        self.carried_flags = [*kept, *new][-MOST_CARRIED_FLAGS:]

    def cast_for(self, seat: Seat) -> list[Character]:
        return [each for each in self.cast if seat.is_gm or not each.hidden]

    def played_by(self, seat: Seat) -> list[Character]:
        return [each for each in self.cast if each.seat == seat.id and not each.hidden]

    def veils(self, character: Character, seat: Seat) -> bool:
        """Whether this character's numbers are kept from that seat."""
        return self.settings.hide_foe_numbers and character.is_foe and not seat.is_gm
