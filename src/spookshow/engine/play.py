"""What a rule has in hand while it runs."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from spookshow.dice.live import LiveDice, Purpose
from spookshow.dice.source import Dice
from spookshow.engine.event import Event, Fact, Sum, Veil
from spookshow.engine.fields import LARGEST_CAST, LARGEST_CAST_FOR_PLAYERS, MOST_CHARACTERS_A_SEAT
from spookshow.engine.gallery import Pictures
from spookshow.engine.names import did_you_mean, fold, named
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import GM, Seat
from spookshow.engine.state import Character, State

if TYPE_CHECKING:
    from spookshow.engine.game import Game

S = TypeVar("S", bound=State, covariant=True)
C = TypeVar("C", bound=Character)
Bonuses = Mapping[str, int]

GM_ONLY: tuple[str, ...] = ()


class Play(Generic[S]):
    """A state to change, the dice, and the seat that asked.

    Events are kept only while `telling`, which needs live dice; odds and rehearsals skip them.
    """

    # Only a real table holds any.
    pictures: Pictures | None = None

    def __init__(
        self,
        state: S,
        dice: Dice,
        seat: Seat = GM,
        *,
        force: bool = False,
        seats: Iterable[Seat] = (),
        documents: Mapping[str, str] | None = None,
        game: "Game[Any] | None" = None,
    ) -> None:
        self._game = game
        self.state = state
        self.dice = dice
        self.seat = seat
        self.force = force
        self.seats = tuple(seats)
        # Long texts, such as an adventure, that the table keeps once instead of in every state.
        self.documents: Mapping[str, str] = {} if documents is None else documents
        self.new_documents: dict[str, str] = {}
        self.telling = False
        self.events: list[Event] = []
        self.overruled: list[str] = []
        # The result's `total`, for a free roll.
        self.total: int | None = None
        # Set when the outcome, like an event's `to`, is not for everyone.
        self.result_to: tuple[str, ...] | None = None
        self.faces_foe = False
        # All that the sender adds to the coming roll, for a form to show beside its odds.
        self.bonus: int | None = None
        # Whose dice come next, what for and at whom: real dice are asked for in those words.
        self.rolling: Purpose = ("", "", "")
        if isinstance(dice, LiveDice):
            self.telling, dice.purpose = True, lambda: self.rolling
        self._shown: set[int] = set()

    @property
    def game(self) -> "Game[Any]":
        """For the commands that every game shares. A game's own rules never ask."""
        assert self._game, "this play was made for a game's own rules alone"
        return self._game

    def bar(self, rule: str) -> None:
        """Refuse in the name of a rule. If the GM forces the command, play goes on past this."""
        if not self.force:
            raise Refusal("against_rules", rule, can_force=True)
        if rule not in self.overruled:
            self.overruled.append(rule)

    def gm_only(self, message: str) -> None:
        if not self.seat.is_gm:
            raise Refusal("not_allowed", message)

    def find(self, name: str, among: Iterable[C]) -> C:
        """Look someone up as the sender would: to a player, the hidden are not there."""
        known = [*among] if self.seat.is_gm else [each for each in among if not each.hidden]
        if found := named(name, known):
            return found
        hint = did_you_mean(name, (each.name for each in known))
        raise Refusal("unknown_name", f'Nobody here is called "{name}".{hint}')

    def find_anyone(self, name: str) -> Character:
        found = self.state.called(name)
        return found if found and not found.hidden else self.find(name, self.state.cast)

    def must_be_free(self, name: str, *, but_for: Character | None = None) -> None:
        must_be_visible(name)
        if named(name, (each for each in self.state.cast if each is not but_for)):
            raise Refusal("name_taken", f'Someone is already called "{name}". Pick another name.')

    def make_room_for(self, name: str) -> None:
        self.must_be_free(name)
        if len(self.state.cast) >= LARGEST_CAST:
            raise Refusal("bad_command", f"A cast holds at most {LARGEST_CAST}. Remove someone.")

    def seat_newcomer(self, character: Character, seat: str | None) -> None:
        """Give someone who is just arriving to that seat, or with none to the GM."""
        if seat is None:
            return
        state = self.state
        if not self.seat.is_gm and len(state.cast_for(self.seat)) > LARGEST_CAST_FOR_PLAYERS:
            most = f"Players cannot add to a cast of {LARGEST_CAST_FOR_PLAYERS}"
            raise Refusal("bad_command", f"{most}. Ask the GM to add them.")
        self.give_to_seat(character, seat)
        character.new_in = state.scene

    def give_to_seat(self, character: Character, seat: str | None) -> None:
        held = [each for each in self.state.cast if each.seat == seat and each is not character]
        if seat and sum(not each.is_gone for each in held) >= MOST_CHARACTERS_A_SEAT:
            most = f"A seat plays at most {MOST_CHARACTERS_A_SEAT} characters at once"
            raise Refusal("bad_command", f"{most}. Give one of them to another seat.")
        character.seat = seat

    def face(self, *characters: Character) -> None:
        """Say whose numbers the coming roll depends on, so that its odds can be kept back."""
        state = self.state
        if state.settings.hide_foe_numbers and any(state.veils(e, self.seat) for e in characters):
            self.faces_foe = True

    def tell(
        self,
        kind: str,
        who: Character | None = None,
        target: Character | None = None,
        *sums: Sum | None,
        to: tuple[str, ...] | None = None,
        **facts: Fact,
    ) -> None:
        """Record an event. One about a hidden character is the GM's alone."""
        if not self.telling:
            return
        if (who and who.hidden) or (target and target.hidden):
            to = GM_ONLY
        event = Event(
            kind=kind,
            who=who.name if who else None,
            target=target.name if target else None,
            facts=facts,
            sums=tuple(each for each in sums if each),
            to=to,
        )
        self.events.append(event)

    def show(
        self,
        roll: str,
        label: str,
        bonuses: Bonuses | None = None,
        *,
        against: str = "",
        reading: str = "",
        veil: Veil = "",
    ) -> Sum | None:
        """The arithmetic of the oldest roll of that name not shown yet, if there is one."""
        if not (self.telling and isinstance(self.dice, LiveDice)):
            return None
        for index, made in enumerate(self.dice.rolls):
            if made.name == roll and index not in self._shown:
                self._shown.add(index)
                terms = tuple((name, bonus) for name, bonus in (bonuses or {}).items() if bonus)
                return Sum(
                    label=label,
                    faces=made.faces,
                    sides=made.sides,
                    bonuses=terms,
                    total=sum(made.faces) + sum(bonus for _, bonus in terms),
                    reading=reading,
                    against=against,
                    by_hand=made.typed,
                    veil=veil,
                )
        return None


def must_be_visible(name: str) -> None:
    """For a new name. An old table may have one that is not, and it must still be found."""
    if not fold(name):
        raise Refusal("bad_command", "That name has only invisible characters. Type another.")


def veil_for(roller: Character | None, opponent: Character | None = None) -> Veil:
    """How much of a sum is a foe's business, given who rolled and against whose numbers."""
    if roller and roller.is_foe:
        return "all"
    return "against" if opponent and opponent.is_foe else ""
