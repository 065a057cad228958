"""Tries commands without keeping what they do: for odds, and to sift offers."""

from collections.abc import Iterable, Mapping
from typing import Generic, NamedTuple

from spookshow.dice.odds import ForeseeingDice, Odds
from spookshow.engine.command import Command, Rule, S
from spookshow.engine.game import Game
from spookshow.engine.offer import Offer
from spookshow.engine.play import Play
from spookshow.engine.referee import foresee, permit, read
from spookshow.engine.refusal import Details, Refusal
from spookshow.engine.seat import Seat


class Forecast(NamedTuple):
    odds: Odds
    bonus: int | None


class BrokenOffer(Exception):
    """Our own code has offered something that could never be sent or shown."""


class Foresight(Generic[S]):
    """Looks ahead from one frozen state, as one seat."""

    def __init__(
        self,
        game: Game[S],
        rules: Mapping[str, Rule[S]],
        frozen: bytes,
        seat: Seat,
        *,
        seats: Iterable[Seat] = (),
        documents: Mapping[str, str] | None = None,
    ) -> None:
        self._game, self._rules, self._frozen, self.seat = game, rules, frozen, seat
        self._seats, self._documents = tuple(seats), documents
        self._scratch: S | None = None

    def forecast(self, rule: Rule[S], command: Command) -> Forecast:
        if not rule.has_outcome:
            raise Refusal("bad_command", f'"{rule.name}" has no outcome, so it has no odds.')
        odds, bonus = self._try(rule, command)
        if odds is None:
            known: Details = {} if bonus is None else {"bonus": bonus}
            message = "The GM is keeping foes' numbers, and these odds, hidden."
            raise Refusal("not_allowed", message, **known)
        return Forecast(odds, bonus)

    def sift(self, offers: Iterable[Offer]) -> list[Offer]:
        """The offers that the rules allow, with their odds; for the GM, the barred ones too."""
        kept = []
        for offer in offers:
            try:
                offer.odds, _ = self._try(*self._read(offer))
            except Refusal as refusal:
                if not (self.seat.is_gm and refusal.details.get("can_force")):
                    continue
                offer.barred = refusal.message
            kept.append(offer)
        return kept

    def _read(self, offer: Offer) -> tuple[Rule[S], Command]:
        try:
            return read(self._rules, offer.command, self.seat)
        except Refusal as refusal:
            if refusal.code == "bad_command":
                raise BrokenOffer(f"{offer.label}: {refusal.message}") from None
            raise

    def refusal(self, sent: object) -> Refusal | None:
        """Why a command would be refused before any roll, whatever dice it carries."""
        try:
            rule, command = read(self._rules, sent, self.seat)
            self._try(rule, command.model_copy(update={"dice": {}, "by_hand": False}))
        except Refusal as refusal:
            return refusal
        return None

    def _try(self, rule: Rule[S], command: Command) -> tuple[Odds | None, int | None]:
        # Most tries stop before they change anything, and seeing that is cheaper than a new copy.
        if self._scratch is None or self._game.freeze(self._scratch) != self._frozen:
            self._scratch = self._game.thaw(self._frozen)
        play = Play(
            self._scratch,
            ForeseeingDice(),
            self.seat,
            force=command.force,
            seats=self._seats,
            documents=self._documents,
            game=self._game,
        )
        permit(play, rule, command)
        odds = foresee(play, rule, command)
        return None if play.faces_foe else odds, play.bonus
