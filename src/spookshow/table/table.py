"""A game in progress. It takes one command at a time, and answers only once that is saved."""

import time
from collections import ChainMap, Counter
from collections.abc import Iterable, Mapping
from copy import copy
from typing import Any

from msgspec.structs import replace

from spookshow.adventures.running.offers import seat_offers
from spookshow.adventures.running.run import AdventureRun
from spookshow.dice.live import LiveDice
from spookshow.engine.command import Command, Rule
from spookshow.engine.foresight import Foresight
from spookshow.engine.game import Game
from spookshow.engine.memory import EVERYTHING, Memory, Shortlist
from spookshow.engine.offer import Offer
from spookshow.engine.play import Play
from spookshow.engine.referee import carry_out, permit, read
from spookshow.engine.refusal import ErrorView, Refusal
from spookshow.engine.seat import GM, Seat
from spookshow.engine.state import State
from spookshow.engine.telling.narration import narrate
from spookshow.engine.views import EventView, Result, SeatView, View
from spookshow.games import load_game
from spookshow.table.album import Album
from spookshow.table.campaign.offstage import keep_leavers
from spookshow.table.floor import Floor
from spookshow.table.history import HistoryPlay
from spookshow.table.journal import ALL_UNDONE, Answer, Entry, Journal, Logged, Record
from spookshow.table.maintenance.migrations import FORMAT
from spookshow.table.randomness import Randomness
from spookshow.table.real_dice import Asking
from spookshow.table.rulebook import rulebook
from spookshow.table.steps import is_talk, last_step, redo_link
from spookshow.table.store import Store
from spookshow.table.view import table_view

# What players may still send while the X-card is up.
_WHILE_PAUSED = {"say", "whisper", "x_card", "wipe", "resume", "settings"}
_WHILE_PAUSED |= {"undo", "redo", "take_back", "bring_back"}
_BRIEF_VIEW = ("version", "seat", "seats", "can_undo")
LARGEST_STATE = 2 * 2**20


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
        self.album, self.floor = Album(journal.store, journal.code, journal), Floor(journal)
        self.randomness = Randomness(seed)
        self._memory = Memory()
        self.last = journal.last()
        # To be read, never changed: every change goes through `submit`.
        self.state, self._stored_in = self._state_of(self.last)
        self.frozen = self.game.freeze(self.state)
        # A table saved before there was a limit plays on.
        oversized = len(self.frozen) > LARGEST_STATE
        self._largest = len(self.frozen) + LARGEST_STATE // 16 if oversized else LARGEST_STATE

    def _state_of(self, entry: Entry) -> tuple[State, int | None]:
        """The state after that entry, and the version that has just that stored, if any."""
        head = entry if entry.head == entry.version else self.journal.entry(entry.head)
        stored_in = head.version if head.same_as is None else head.same_as
        state: State = self.game.thaw(self.journal.state(stored_in))
        return state, None if _carried_over(entry.record, state) else stored_in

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
        if key is not None and (first := self.recall(seat, key)):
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
        if first := self.recall(seat, key):
            return first
        self.journal.remember(_answer(result, seat, key))
        return result

    def recall(self, seat: Seat, key: str) -> Result | None:
        """The first answer to that key, with its view made again."""
        kept: Result | None = self.journal.recall(seat.id, key)
        if kept and "cast" not in (brief := kept["view"]):
            entry = self.journal.entry(brief["version"])
            viewer = seat if brief["seat"] == seat.id else Seat(brief["seat"], "")
            viewer = replace(viewer, host="can_undo" in brief and not viewer.is_gm)
            kept["view"] = self._view(entry, self._state_of(entry)[0], viewer, brief["seats"])
        return kept

    def _overheard(self, command: object, refusal: Refusal, viewer: Seat) -> ErrorView:
        """The GM's refusal may name a secret, so an onlooker gets a bare code: theirs, if any."""
        of_the_game = Foresight(self.game, self.game.rules, self.state, viewer)
        own = of_the_game.refusal(command)
        if own and own.code in ("unknown_name", "against_rules"):
            refusal = own
        return {"code": refusal.code, "message": "The GM's command was refused."}

    def _submit(self, sent: object, seat: Seat, viewer: Seat, key: str | None) -> Result:
        rule, command = read(self.rules, sent, seat)
        if command.odds:
            return self.remember(self._odds(rule, command, seat, viewer), seat, key)
        if command.preview and not rule.previews:
            raise Refusal("bad_command", f'"{rule.name}" has no preview.')
        if self.last.paused and not seat.is_gm and rule.name not in _WHILE_PAUSED:
            raise Refusal("not_allowed", "The X-card is up: play is paused.")
        play, outcome = self._play(rule, command, seat)
        if command.preview:
            told = narrate(self.game.wording, play.events, 0, viewer, self.state.settings)
            return {"ok": True, "events": told, "view": self.view(viewer)}

        entry, (state, stored_in) = play.entry, self._settled(play)
        frozen = self.game.freeze(state)
        if entry.head == entry.version:
            self._must_fit(frozen)
            entry.same_as = self._stored_in if frozen == self.frozen else None
            stored_in = entry.version if entry.same_as is None else entry.same_as
        result = self._result(play, outcome, state, viewer)
        # An answer is filed under its seat, which would give away who raised the X-card.
        answer = _answer(result, seat, key) if key is not None and entry.record.seat else None
        stored = frozen if stored_in == entry.version else None
        self.journal.append(entry, stored, play.new_documents, answer)
        if command.by_hand or command.asking:
            self.randomness.release(seat.id)
        self.last, self.state, self.frozen, self._stored_in = entry, state, frozen, stored_in
        return result

    def _play(
        self, rule: Rule[Any], command: Command, seat: Seat
    ) -> tuple[HistoryPlay, str | None]:
        """Carry out a command on a copy of the state."""
        version = since = self.version + 1
        asking = Asking.read(command.asking) if command.asking else None
        if asking and self.randomness.holds(seat.id, asking.version):
            since = asking.version
        holder = seat.id if command.by_hand or asking else None
        dice = LiveDice(
            self.randomness.chance(since, "open", holder=holder),
            self.randomness.chance(since, "secret", holder=holder),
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
        play.journal, play.last, play.pictures = self.journal, self.last, self.album
        play.entry = Entry(
            version=version,
            head=version,
            paused=self.last.paused,
            undo=self.last.head,
            record=Record(format=FORMAT, seat=seat.id, command=sent, at=int(time.time())),
        )
        permit(play, rule, command)
        cast = [*play.state.cast]
        try:
            outcome = carry_out(play, rule, command)
        except Refusal as refusal:
            if asking and refusal.code in ("needs_dice", "bad_dice"):
                asking.must_match(dice)
            if refusal.code == "needs_dice":
                refusal.details["asking"] = Asking.of(since, dice).text
            raise
        if asking:
            asking.must_match(dice)
        keep_leavers(play, cast)
        play.state.unmask_newcomers(cast)
        play.entry.record.rolls, play.entry.record.events = dice.rolls, play.events
        return play, outcome

    def _settled(self, play: HistoryPlay) -> tuple[State, int | None]:
        """The state that the play's entry leaves, and where that is stored already."""
        entry, record = play.entry, play.entry.record
        if entry.head == entry.version:
            if is_talk(entry):
                record.step = last_step(self.journal, self.last.head).version
                record.redo = redo_link(self.last)
            play.state.pin_faces(entry.version)
            return play.state, None
        state, stored_in = self._state_of(entry)
        if state.settings != play.state.settings:
            record.settings = play.state.settings
        record.cut = [*(Counter(play.state.gallery.cut) - Counter(state.gallery.cut)).elements()]
        # The Director would show them again as soon as play came back to that scene.
        if entry.wipes == ALL_UNDONE and state.directed:
            record.cut += sorted(play.state.pictures_out() - state.pictures_out())
        shunned, card = play.state.shunned, play.state.card_in_play()
        if entry.wipes == ALL_UNDONE and card not in ("", state.card_in_play(), *shunned):
            shunned = [*shunned, card]
        record.shunned = [each for each in shunned if each not in state.shunned]
        return state, None if _carried_over(record, state) else stored_in

    def _must_fit(self, frozen: bytes) -> None:
        if len(frozen) > self._largest:
            most = f"A table holds at most {LARGEST_STATE // 2**20} MiB of sheets and homebrew"
            raise Refusal("bad_command", f"{most}. Remove someone, or some of their gear.")

    def _result(self, play: HistoryPlay, outcome: str | None, state: State, viewer: Seat) -> Result:
        view = self._view(play.entry, state, viewer, self._seat_views(), play.new_documents)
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

    def foresight(self, seat: Seat = GM, shortlist: Shortlist = EVERYTHING) -> Foresight[Any]:
        return Foresight(
            self.game,
            self.rules,
            self.state,
            seat,
            seats=self.seats,
            documents=self.journal.documents,
            memory=self._memory,
            shortlist=shortlist,
        )

    def aside(self) -> "Table":
        """The table as it stands, for another thread to ask for odds and offers."""
        other = copy(self)
        other._memory = Memory()
        return other

    def offers(
        self, seat: Seat = GM, who: str | None = None, *, shortlist: Shortlist = EVERYTHING
    ) -> list[Offer]:
        """What that seat can do now with one character.

        With no `who`: all that a player's characters can do, or the GM's moves for the table.
        """
        if self.last.paused and not seat.is_gm:
            return (
                [Offer("Resume play", {"do": "resume"}, "table")] if seat.host and not who else []
            )
        return seat_offers(self.game, self.state, self.run, self.foresight(seat, shortlist), who)

    @property
    def run(self) -> AdventureRun | None:
        """The adventure, if one is being played."""
        story = self.state.story
        return AdventureRun(self.game, self.state, self.journal.documents) if story else None

    def view(self, seat: Seat = GM) -> View:
        """All that this seat may know of how things stand."""
        return self._view(self.last, self.state, seat, self._seat_views())

    def _seat_views(self) -> list[SeatView]:
        return [{"id": each.id, "name": each.name, "host": each.host} for each in self.seats]

    def _view(
        self,
        entry: Entry,
        state: State,
        seat: Seat,
        seats: list[SeatView],
        *unsaved: dict[str, str],
    ) -> View:
        documents = ChainMap(*unsaved, self.journal.documents)  # type: ignore[arg-type]
        return table_view(self.game, entry, state, seat, seats, documents)

    def log(self, seat: Seat = GM, first: int = 1, last: int | None = None) -> list[EventView]:
        """That seat's events from one version to another, oldest first, marked if `undone`."""
        return self.told(seat, self.journal.logged(first, self.version if last is None else last))

    def told(self, seat: Seat, logged: Iterable[Logged]) -> list[EventView]:
        wording, settings = self.game.wording, self.state.settings
        return [
            {**event, "undone": each.undone or each.wiped}
            for each in logged
            if seat.is_gm or not each.wiped
            for event in narrate(wording, each.events, each.version, seat, settings)
        ]


def _answer(result: Result, seat: Seat, key: str) -> Answer:
    """A view can be made again from its version, and is far larger than the rest."""
    view = result["view"]
    brief = {name: value for name, value in view.items() if name in _BRIEF_VIEW}
    return Answer(seat.id, key, {**result, "view": brief})


def _carried_over(record: Record, state: State) -> bool:
    """Give an earlier state whatever outlasts an undo, and say whether there was any."""
    if record.settings is not None:
        state.settings = record.settings
    for picture in record.cut:
        state.take_down(picture)
    state.shunned += record.shunned
    return record.settings is not None or bool(record.cut or record.shunned)


def _shares_result(play: Play[Any], viewer: Seat) -> bool:
    if viewer.is_gm:
        return True
    if play.result_to is not None:
        return viewer.id in play.result_to
    # The outcome of something wholly unseen, such as a hidden foe's roll, is unseen too.
    return viewer == play.seat or any(event.reaches(viewer) for event in play.events)
