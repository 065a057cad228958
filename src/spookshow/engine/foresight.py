"""Tries commands without keeping what they do: for odds, and to sift offers."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, Generic, NamedTuple

import msgspec

from spookshow.dice.odds import ForeseeingDice, Odds
from spookshow.engine.command import Command, Rule, S
from spookshow.engine.game import Game
from spookshow.engine.offer import Offer
from spookshow.engine.outline import Outline, Sheets
from spookshow.engine.play import Play
from spookshow.engine.referee import foresee, permit, read
from spookshow.engine.refusal import Details, Refusal
from spookshow.engine.seat import Seat

MOST_REMEMBERED = 2000
# Picks those of a list of offers that are wanted, before the work of sifting them.
Shortlist = Callable[[Iterable[Offer]], Iterable[Offer]]

_encode = msgspec.json.Encoder().encode


class Forecast(NamedTuple):
    odds: Odds
    bonus: int | None


class Tried(NamedTuple):
    odds: Odds | None = None
    bonus: int | None = None
    refusal: Refusal | None = None


class BrokenOffer(Exception):
    """Our own code has offered something that could never be sent or shown."""


class Remembered(NamedTuple):
    tried: Tried
    key: bytes
    sheets: Sheets


class Memory:
    """What came of a table's offers. Each answer serves for as long as all that it read is so."""

    def __init__(self) -> None:
        self._state: object = None
        self._seats: tuple[Seat, ...] = ()
        self._outline: Outline[Any] | None = None
        self.answers: dict[tuple[Seat, bytes], Remembered] = {}

    def outline(self, state: S, seats: tuple[Seat, ...]) -> Outline[S]:
        if self._outline is None or self._state is not state:
            before, self._state, self._outline = self._outline, state, Outline(state)
            if before and before.key != self._outline.key:
                self.answers.clear()
        if seats != self._seats or len(self.answers) > MOST_REMEMBERED:
            self._seats = seats
            self.answers.clear()
        return self._outline


class Foresight(Generic[S]):
    """Looks ahead as one seat, from a state that stays as it is meanwhile."""

    def __init__(
        self,
        game: Game[S],
        rules: Mapping[str, Rule[S]],
        state: S,
        seat: Seat,
        *,
        seats: Iterable[Seat] = (),
        documents: Mapping[str, str] | None = None,
        memory: Memory | None = None,
        shortlist: Shortlist = iter,
    ) -> None:
        self._game, self._rules, self._state, self.seat = game, rules, state, seat
        self._seats, self._documents = tuple(seats), documents
        self._memory, self._shortlist = memory, shortlist

    def forecast(self, rule: Rule[S], command: Command) -> Forecast:
        if not rule.has_outcome:
            raise Refusal("bad_command", f'"{rule.name}" has no outcome, so it has no odds.')
        odds, bonus, refusal = self._on_a_copy(rule, command)
        if refusal:
            raise refusal
        if odds is None:
            known: Details = {} if bonus is None else {"bonus": bonus}
            message = "The GM is keeping foes' numbers, and these odds, hidden."
            raise Refusal("not_allowed", message, **known)
        return Forecast(odds, bonus)

    def refusal(self, sent: object) -> Refusal | None:
        """Why a command would be refused before any roll, whatever dice it carries."""
        try:
            rule, command = read(self._rules, sent, self.seat)
        except Refusal as refusal:
            return refusal
        diceless = command.model_copy(update={"dice": {}, "by_hand": False})
        return self._on_a_copy(rule, diceless).refusal

    def sift(self, offers: Iterable[Offer]) -> list[Offer]:
        """The offers that the rules allow, with their odds; for the GM, the barred ones too."""
        kept = []
        for offer in self._shortlist(offers):
            odds, _, refusal = (
                self._recall(self._memory, offer) if self._memory else self._once(offer)
            )
            if refusal:
                if not (self.seat.is_gm and refusal.details.get("can_force")):
                    continue
                offer.barred = refusal.message
            offer.odds = odds and odds.copy()
            kept.append(offer)
        return kept

    def _recall(self, memory: Memory, offer: Offer) -> Tried:
        outline = memory.outline(self._state, self._seats)
        asked = (self.seat, _encode(offer.command))
        known = memory.answers.get(asked)
        if known and known.key == outline.key and outline.has(known.sheets):
            return known.tried
        sent = self._read(offer)
        if isinstance(sent, Refusal):
            return Tried(refusal=sent)
        names = outline.named_in(offer.command.values())
        # A move for the whole table reads so much that every outline would be the worse for it.
        if not (names and (lent := outline.lend(names, partial(self._try, *sent)))):
            return self._on_a_copy(*sent)
        memory.answers[asked] = Remembered(lent[0], outline.key, lent[1])
        return lent[0]

    def _once(self, offer: Offer) -> Tried:
        sent = self._read(offer)
        if isinstance(sent, Refusal):
            return Tried(refusal=sent)
        if sent[0].name not in self._game.rolls_first:
            return self._on_a_copy(*sent)
        tried, stopped = self._try(*sent, self._state)
        if not stopped:
            raise BrokenOffer(f'{offer.label}: "{sent[0].name}" made no roll, and has been played.')
        return tried

    def _read(self, offer: Offer) -> tuple[Rule[S], Command] | Refusal:
        try:
            return read(self._rules, offer.command, self.seat)
        except Refusal as refusal:
            if refusal.code == "bad_command":
                raise BrokenOffer(f"{offer.label}: {refusal.message}") from None
            return refusal

    def _on_a_copy(self, rule: Rule[S], command: Command) -> Tried:
        return self._try(rule, command, self._game.thaw(self._game.freeze(self._state)))[0]

    def _try(self, rule: Rule[S], command: Command, state: S) -> tuple[Tried, bool]:
        """What came of it, and whether it stopped short: at a refusal, or at its first roll."""
        play = Play(
            state,
            ForeseeingDice(),
            self.seat,
            force=command.force,
            seats=self._seats,
            documents=self._documents,
            game=self._game,
        )
        try:
            permit(play, rule, command)
            odds, stopped = foresee(play, rule, command)
        except Refusal as refusal:
            return Tried(refusal=refusal.with_traceback(None)), True
        return Tried(None if play.faces_foe else odds, play.bonus), stopped
