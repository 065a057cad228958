"""Tries commands without keeping what they do: for odds, and to sift offers."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, Generic, NamedTuple

import msgspec

from spookshow.dice.odds import ForeseeingDice, Odds
from spookshow.engine.command import Command, Rule, S
from spookshow.engine.game import Game
from spookshow.engine.memory import EVERYTHING, KeptOffers, Memory, Remembered, Shortlist, Tried
from spookshow.engine.offer import Offer
from spookshow.engine.outline import Sheets
from spookshow.engine.play import Play
from spookshow.engine.referee import foresee, permit, read
from spookshow.engine.refusal import Details, Refusal
from spookshow.engine.seat import Seat

_encode = msgspec.json.Encoder().encode


class Forecast(NamedTuple):
    odds: Odds
    bonus: int | None


class BrokenOffer(Exception):
    """Our own code has offered something that could never be sent or shown."""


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
        shortlist: Shortlist = EVERYTHING,
    ) -> None:
        self._game, self._rules, self._state, self.seat = game, rules, state, seat
        self._seats, self._documents = tuple(seats), documents
        self._memory, self._shortlist = memory, shortlist
        # The sheets that tries have read, or None once one has needed the whole state.
        self._sheets: Sheets | None = {}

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
        for offer in self._shortlist.pick(offers):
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

    def sift_for(self, who: str, lister: Callable[[S, Any], list[Offer]]) -> list[Offer]:
        """Sift what is listed for that character, unless nothing that it came from has changed."""
        memory, state = self._memory, self._state
        if not memory or self._shortlist.key is None:
            return self.sift(lister(state, state.called(who)))
        listing, trying = (memory.outline(state, self._seats, use) for use in ("listing", "trying"))
        asked = (self.seat, who, self._shortlist.key)
        known = memory.lists.get(asked)
        if known and known.keys == (listing.key, trying.key) and listing.has(known.sheets):
            return known
        lent = listing.lend([who], lambda scratch: (lister(scratch, scratch.called(who)), True))
        listed, self._sheets = lent or (lister(state, state.called(who)), None)
        offers = self.sift(listed)
        if self._sheets is None:
            return offers
        # The same offers keep their serial, and so whatever was drawn from them.
        kept = memory.lists[asked] = known if known and known == offers else KeptOffers(offers)
        kept.keys, kept.sheets = (listing.key, trying.key), self._sheets
        return kept

    def _note(self, sheets: Sheets) -> None:
        if self._sheets is not None:
            self._sheets.update(sheets)

    def _recall(self, memory: Memory, offer: Offer) -> Tried:
        outline = memory.outline(self._state, self._seats)
        asked = (self.seat, _encode(offer.command))
        known = memory.answers.get(asked)
        if known and known.key == outline.key and outline.has(known.sheets):
            self._note(known.sheets)
            return known.tried
        sent = self._read(offer)
        if isinstance(sent, Refusal):
            return Tried(refusal=sent)
        names = outline.named_in(offer.command.values())
        # A move for the whole table reads so much that every outline would be the worse for it.
        if not (names and (lent := outline.lend(names, partial(self._try, *sent)))):
            self._sheets = None
            return self._on_a_copy(*sent)
        self._note(lent[1])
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
