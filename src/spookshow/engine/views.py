"""What a seat is sent: views, narrated events and results. All are plain JSON at run time."""

from collections.abc import Sequence
from typing import Literal, NotRequired

from typing_extensions import ReadOnly, TypedDict

from spookshow.engine.event import Fact
from spookshow.engine.refusal import ErrorView


class NamedView(TypedDict):
    name: str


class MemberView(TypedDict):
    """One of the cast. Numbers are absent where the table keeps them from this seat."""

    name: str
    role: str
    status: str
    seat: str | None
    conditions: ReadOnly[Sequence[NamedView]]
    items: ReadOnly[Sequence[NamedView]]
    engaged: list[str]
    kind: ReadOnly[NotRequired[str]]
    hp: NotRequired[int]
    max_hp: NotRequired[int]
    face: NotRequired[str]
    # Their player may still mend or withdraw them.
    new: NotRequired[bool]
    # For the GM alone.
    hidden: NotRequired[bool]


class CallView(TypedDict):
    who: str
    check: str
    # Which of that character's calls it is.
    id: int


class GameView(TypedDict):
    """The fields that every game's view has. Each game adds its own."""

    rulings: dict[str, str]
    cast: ReadOnly[Sequence[MemberView]]
    calls: ReadOnly[Sequence[CallView]]


class SeatView(TypedDict):
    id: str
    name: str
    host: bool


class SettingsView(TypedDict):
    real_dice: bool
    hide_foe_numbers: bool
    mild_wording: bool


class PosterView(TypedDict):
    game: str
    title: str
    pitch: str
    content_notes: list[str]
    author: str
    difficulty: str
    sequel_to: str | None
    open_play: bool
    backdrop: str | None
    star: str | None


class LuggageView(TypedDict):
    who: str
    kept: list[str]
    left: list[str]


class PartView(TypedDict):
    """One of an adventure's cast. It also has the other fields of the game's `add_character`."""

    name: str
    about: NotRequired[str]


class BallotChoiceView(TypedDict):
    label: str
    roll: str
    votes: list[str]


class BallotView(TypedDict, total=False):
    """What a story adds at a table with no GM."""

    choices: list[BallotChoiceView]
    waiting_for: list[str]
    to_act: list[str]
    round: int | None
    foes: list[str]
    tied: bool
    settled: bool
    weakness: str


class PlaceView(TypedDict):
    id: str
    title: str
    ending: NotRequired[bool]


class OutcomeView(TypedDict):
    text: str
    go: str | None


class FightEndView(OutcomeView):
    how: str
    turns: int | None


class WaveView(TypedDict):
    wave: int
    turn: int | None
    foes: list[str]


class ScriptChoiceView(OutcomeView):
    label: str
    open: bool
    needs: list[str]
    roll: str
    success: OutcomeView
    failure: OutcomeView


class ScriptView(TypedDict):
    """What a story adds for the GM."""

    at: str
    title: str
    waits: bool
    notes: str
    next: PlaceView | None
    # Those who would start the next scene's fight with no gear.
    unarmed: list[str]
    go: PlaceView | None
    # The scene before this one on the page, where no link says otherwise.
    previous: PlaceView | None
    weakness: str
    flags: list[str]
    finds: list[str]
    waves: list[WaveView]
    fight_ends: list[FightEndView]
    choices: list[ScriptChoiceView]
    scenes: list[PlaceView]


Phase = Literal["casting", "scene", "fight", "moving", "ended"]


class StoryView(PosterView, BallotView):
    directed: bool
    phase: Phase
    lead_in: list[str]
    text: str
    told: list[str]
    result: str | None
    parts: list[PartView]
    luggage: list[LuggageView]
    script: NotRequired[ScriptView]
    # With no GM: the game is running this scene, in goes of its own, and draws it.
    in_open_play: NotRequired[bool]


class DepartedView(NamedView):
    role: str
    kind: str
    status: str
    face: str


class HandoutView(TypedDict):
    picture: str
    title: str
    # The one seat that was shown it, if it was not everyone.
    to: str | None


class GalleryView(TypedDict):
    backdrop: str | None
    floor_plan: str | None
    # The handout that is being held up for everyone.
    up: str | None
    handouts: list[HandoutView]


class View(GameView):
    game: str
    version: int
    seat: str
    seats: list[SeatView]
    paused: bool
    settings: SettingsView
    scene: int
    title: str
    objective: str
    moment: str
    departed: list[DepartedView]
    story: NotRequired[StoryView]
    # Once this seat has been shown a picture.
    gallery: NotRequired[GalleryView]
    # For the GM: the title of a script that was put down.
    set_aside: NotRequired[str]
    # For the GM and the host.
    can_undo: NotRequired[bool]
    can_redo: NotRequired[bool]


class BonusView(TypedDict):
    name: str
    bonus: int


class SumView(TypedDict):
    text: str
    label: str
    faces: list[int]
    sides: int
    bonuses: list[BonusView]
    total: int | None
    reading: str
    against: str
    by_hand: bool


class EventView(TypedDict):
    """An event as one seat is told it."""

    id: str
    version: int
    kind: str
    # The line with its arithmetic.
    text: str
    line: str
    who: str | None
    target: str | None
    facts: dict[str, Fact]
    sums: list[SumView]
    rule: str
    card: str
    secret: bool
    # In the log, but not in a result.
    undone: NotRequired[bool]


class Result(TypedDict):
    ok: bool
    view: View
    outcome: NotRequired[str]
    total: NotRequired[int]
    events: NotRequired[list[EventView]]
    odds: NotRequired[dict[str, str]]
    # With odds, in a game that says it: all that the sender would add to the die.
    bonus: NotRequired[int]
    error: NotRequired[ErrorView]
