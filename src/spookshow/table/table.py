"""A game in progress. It takes one command at a time, and answers only once that is saved."""

from collections import ChainMap
from collections.abc import Mapping
from typing import Any

from spookshow.adventures.running.offers import seat_offers
from spookshow.adventures.running.run import AdventureRun
from spookshow.adventures.running.view import story_view
from spookshow.dice.live import LiveDice
from spookshow.engine.command import Command, Rule
from spookshow.engine.foresight import Foresight
from spookshow.engine.game import Game
from spookshow.engine.offer import Offer
from spookshow.engine.play import Play
from spookshow.engine.referee import carry_out, permit, read
from spookshow.engine.refusal import ErrorView, Refusal
from spookshow.engine.seat import GM, Seat
from spookshow.engine.state import State
from spookshow.engine.telling.narration import narrate
from spookshow.engine.views import EventView, Result, View
from spookshow.games import load_game
from spookshow.table.history import HistoryPlay
from spookshow.table.journal import Answer, Entry, Journal, Record
from spookshow.table.randomness import Randomness
from spookshow.table.rulebook import rulebook
from spookshow.table.store import FORMAT, Store

# What players may still send while the X-card is up.
_WHILE_PAUSED = {"say", "whisper", "x_card", "undo", "redo", "resume", "settings"}


class Table:
    """`Table("clowns", seed=7)` is a new table in memory. With no seed, dice are the system's."""

    def __init__(
        self, game: str, rulings: Mapping[str, str] | None = None, *, seed: int | None = None
    ) -> None:
        loaded = load_game(game)
        state = loaded.freeze(loaded.new_state(rulings))
        self._open(Journal.begin(Store(), "memory", loaded.id, state), seed)

    @classmethod
    def open(cls, journal: Journal, *, seed: int | None = None) -> "Table":
        table = cls.__new__(cls)
        table._open(journal, seed)
        return table

    def _open(self, journal: Journal, seed: int | None) -> None:
        self.journal = journal
        self.game: Game[Any] = load_game(journal.game())
        self.rules = rulebook(self.game)
        self.seats = journal.seats()
        self.randomness = Randomness(seed)
        self.last = journal.last()
        # To be read, never changed: every change goes through `submit`.
        self.state: State = self._state_of(self.last)
        self.frozen = self.game.freeze(self.state)

    def _state_of(self, entry: Entry) -> State:
        frozen = entry.state or self.journal.entry(entry.head).state
        assert frozen is not None, "a head always holds a state"
        state: State = self.game.thaw(frozen)
        return state

    @property
    def version(self) -> int:
        return self.last.version

    def add_seat(self, name: str, *, host: bool = False) -> Seat:
        seat = Seat(self.journal.new_seat_id(), name, host=host)
        self.journal.add_seat(seat)
        self.seats.append(seat)
        return seat

    def submit(self, command: Mapping[str, Any], seat: Seat = GM) -> Result:
        """Carry out a command and answer with its result, or raise `Refusal`."""
        return self._submit(command, seat, seat, None)

    def answer(
        self,
        command: object,
        seat: Seat = GM,
        *,
        key: str | None = None,
        viewer: Seat | None = None,
    ) -> Result:
        """As `submit`, but a refusal is a result too.

        A repeat of a seat's `key` gets the first answer. With a `viewer`, the result holds only
        what that seat would learn of it.
        """
        if key is not None and (first := self.journal.recall(seat.id, key)):
            return first
        viewer = viewer or seat
        try:
            return self._submit(command, seat, viewer, key)
        except Refusal as refusal:
            error = refusal.error if viewer == seat else self._overheard(command, refusal, viewer)
            result: Result = {"ok": False, "error": error, "view": self.view(viewer)}
            return result if refusal.code == "not_saved" else self.remember(result, seat, key)

    def remember(self, result: Result, seat: Seat, key: str | None) -> Result:
        """Keep a result that changed nothing as the answer to that key, unless it has one."""
        if key is None:
            return result
        if first := self.journal.recall(seat.id, key):
            return first
        self.journal.remember(Answer(seat.id, key, result))
        return result

    def _overheard(self, command: object, refusal: Refusal, viewer: Seat) -> ErrorView:
        """The GM's refusal may name a secret, so an onlooker gets a bare code: theirs, if any."""
        of_the_game = Foresight(self.game, self.game.rules, self.frozen, viewer)
        own = of_the_game.refusal(command)
        if own and own.code in ("unknown_name", "against_rules"):
            refusal = own
        return {"code": refusal.code, "message": "The GM's command was refused."}

    def _submit(self, sent: object, seat: Seat, viewer: Seat, key: str | None) -> Result:
        rule, command = read(self.rules, sent, seat)
        if command.odds:
            return self.remember(self._odds(rule, command, seat, viewer), seat, key)
        if self.last.paused and not seat.is_gm and rule.name not in _WHILE_PAUSED:
            raise Refusal("not_allowed", "The X-card is up: play is paused.")
        play, dice = self._play(rule, command, seat)
        permit(play, rule, command)
        outcome = carry_out(play, rule, command)

        entry = play.entry
        entry.record.rolls, entry.record.events = dice.rolls, play.events
        if entry.head == entry.version:
            state = play.state
            entry.state = self.game.freeze(state)
        else:
            state = self._state_of(entry)
        result = self._result(play, outcome, state, viewer)
        # An answer is filed under its seat, which would give away who raised the X-card.
        answer = Answer(seat.id, key, result) if key is not None and entry.record.seat else None
        self.journal.append(entry, play.new_documents, answer)
        self.last, self.state = entry, state
        self.frozen = entry.state or self.game.freeze(state)
        return result

    def _play(self, rule: Rule[Any], command: Command, seat: Seat) -> tuple[HistoryPlay, LiveDice]:
        version = self.version + 1
        dice = LiveDice(
            self.randomness.chance(version, "open", by_hand=command.by_hand),
            self.randomness.chance(version, "secret", by_hand=command.by_hand),
            command.dice,
            by_hand=command.by_hand,
            own_rolls=None if seat.is_gm else rule.own_rolls,
        )
        play = HistoryPlay(
            self.game.thaw(self.frozen),
            dice,
            seat,
            force=command.force,
            seats=self.seats,
            documents=self.journal.documents,
            game=self.game,
        )
        sent = command.model_dump(mode="json", exclude_unset=True, by_alias=True)
        play.journal, play.last = self.journal, self.last
        play.entry = Entry(
            version=version,
            head=version,
            paused=self.last.paused,
            undo=self.last.head,
            record=Record(format=FORMAT, seat=seat.id, command=sent),
        )
        return play, dice

    def _result(self, play: HistoryPlay, outcome: str | None, state: State, viewer: Seat) -> Result:
        view = self._view(play.entry, state, viewer, play.new_documents)
        result: Result = {"ok": True, "view": view}
        if _shares_result(play, viewer):
            if outcome is not None:
                result["outcome"] = outcome
            if play.total is not None:
                result["total"] = play.total
        version = play.entry.version
        result["events"] = narrate(self.game.wording, play.events, version, viewer, state.settings)
        return result

    def _odds(self, rule: Rule[Any], command: Command, seat: Seat, viewer: Seat) -> Result:
        odds, bonus = self.foresight(seat).forecast(rule, command)
        if viewer != seat:
            # An onlooker learns only the odds that they could have asked for themselves.
            asked = self.answer(command.model_dump(exclude_unset=True, by_alias=True), viewer)
            return asked if asked["ok"] else {"ok": True, "events": [], "view": asked["view"]}
        shown = {outcome: str(chance) for outcome, chance in odds.items()}
        result: Result = {"ok": True, "odds": shown, "view": self.view(seat)}
        if bonus is not None:
            result["bonus"] = bonus
        return result

    def foresight(self, seat: Seat = GM) -> Foresight[Any]:
        documents = self.journal.documents
        return Foresight(
            self.game, self.rules, self.frozen, seat, seats=self.seats, documents=documents
        )

    def offers(self, seat: Seat = GM, who: str | None = None) -> list[Offer]:
        """What that seat can do now with one character.

        With no `who`: all that a player's characters can do, or the GM's moves for the table.
        """
        if self.last.paused and not seat.is_gm:
            return (
                [Offer("Resume play", {"do": "resume"}, "table")] if seat.host and not who else []
            )
        return seat_offers(self.game, self.state, self.run, self.foresight(seat), who)

    @property
    def run(self) -> AdventureRun | None:
        """The adventure, if one is being played."""
        story = self.state.story
        return AdventureRun(self.game, self.state, self.journal.documents) if story else None

    def view(self, seat: Seat = GM) -> View:
        """All that this seat may know of how things stand."""
        return self._view(self.last, self.state, seat)

    def _view(self, entry: Entry, state: State, seat: Seat, *unsaved: dict[str, str]) -> View:
        settings = state.settings
        view: View = {
            "game": self.game.id,
            "version": entry.version,
            "seat": seat.id,
            "seats": [{"id": each.id, "name": each.name, "host": each.host} for each in self.seats],
            "paused": entry.paused,
            "settings": {
                "real_dice": settings.real_dice,
                "hide_foe_numbers": settings.hide_foe_numbers,
                "mild_wording": settings.mild_wording,
            },
            "scene": state.scene,
            "title": state.title,
            "objective": state.objective,
            **self.game.view(state, seat),  # type: ignore[typeddict-item]
        }
        if state.story:
            documents = ChainMap(*unsaved, self.journal.documents)  # type: ignore[arg-type]
            view["story"] = story_view(self.game, state, seat, self.seats, documents)
        if seat.is_gm or seat.host:
            view |= {"can_undo": entry.head > 0, "can_redo": entry.redo is not None}
        return view

    def log(self, seat: Seat = GM, first: int = 1, last: int | None = None) -> list[EventView]:
        """That seat's events from one version to another, oldest first, marked if `undone`."""
        wording, settings = self.game.wording, self.state.settings
        return [
            {**event, "undone": logged.undone}
            for logged in self.journal.logged(first, self.version if last is None else last)
            for event in narrate(wording, logged.events, logged.version, seat, settings)
        ]


def _shares_result(play: Play[Any], viewer: Seat) -> bool:
    if viewer.is_gm:
        return True
    if play.result_to is not None:
        return viewer.id in play.result_to
    # The outcome of something wholly unseen, such as a hidden foe's roll, is unseen too.
    return viewer == play.seat or any(event.reaches(viewer) for event in play.events)
