"""An adventure as it stands at one table. Asking it things changes nothing."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import filterfalse, starmap
from typing import Any, TypeVar

from spookshow.adventures.format.loading import from_document
from spookshow.adventures.format.model import (
    Adventure,
    Choice,
    Ending,
    Find,
    Member,
    Needs,
    Scene,
    Task,
    Temptation,
    Wave,
)
from spookshow.adventures.running.keys import Key, Once, Option, Stock, numbered
from spookshow.engine.command import Json
from spookshow.engine.foresight import Foresight
from spookshow.engine.game import Game
from spookshow.engine.names import fold, named
from spookshow.engine.offer import Offer
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import GM, Seat
from spookshow.engine.state import Character, State
from spookshow.engine.story import Story

T = TypeVar("T")

HOPED = ("success", "win")
BEGIN = "Roll the film"
GO_ON = "Go on"
_NO_SCENE = Scene(title="No scene")


class AdventureRun:
    def __init__(self, game: Game[Any], state: State, documents: Mapping[str, str]) -> None:
        if state.story is None:
            raise Refusal("against_rules", "No adventure is being played. Start one first.")
        self.game, self.state = game, state
        self.support, self.directing = game.adventures, game.directing
        self.documents = documents
        self.story: Story = state.story
        self.adventure: Adventure = from_document(documents[self.story.adventure])

    @property
    def scene(self) -> Scene:
        return self.adventure.scenes.get(self.story.at, _NO_SCENE)

    @property
    def ending(self) -> Ending | None:
        return self.adventure.ending(self.story.at)

    @property
    def pcs(self) -> list[Character]:
        return [*self.state.pcs]

    @property
    def party(self) -> list[Character]:
        """The PCs who are still in the story."""
        return [*filterfalse(self.support.is_lost, self.state.pcs)]

    @property
    def active(self) -> list[Character]:
        """Those of the party who are up and about or, if none is, all of it."""
        party = self.party
        return [*filterfalse(self.support.is_out, party)] or party

    @property
    def fighting(self) -> bool:
        return self.story.fighting or bool(self.support.foes(self.state))

    @property
    def in_open_play(self) -> bool:
        """With no GM: whether the game is running this scene, in goes of its own."""
        return self.story.directed and self.directing.open_play(self.state) == "on"

    @property
    def free_parts(self) -> list[Member]:
        return [each for each in self.adventure.cast if not self.holder_of(each["name"])]

    @property
    def short_by(self) -> int:
        """How many more parts would make a party, while they are being cast."""
        return 0 if self.story.at else max(0, self.directing.party_size - len(self.party))

    def danger(self, size: int) -> str:
        """The adventure's label for a party of that size."""
        labels = self.adventure.difficulty_by_size
        if not (labels and size):
            return self.adventure.difficulty
        return f"{labels[min(size, len(labels)) - 1]} for a party of {size}"

    def holder_of(self, written: str) -> Character | None:
        """Whoever has a name that the adventure uses, or had it before being renamed."""
        cast = self.state.cast
        return named(self.story.called(written), cast) or named(written, cast)

    def unarmed_for(self, name: str | None) -> list[str]:
        """Those whom that scene's foes would find with no gear, where the GM is to give it."""
        scene = self.adventure.scenes.get(name or "", _NO_SCENE)
        if not (scene.foes and self.directing.starting_gear) or self.story.directed:
            return []
        return [who.name for who in self.party if not self.support.carried(who)]

    def key(self, kind: Once | Stock, which: int | str | None = None) -> Key:
        return Key(self.story.at, kind, which)

    def is_spent(self, key: Key) -> bool:
        return key.saved in self.story.spent

    def unspent(self, kind: Once, things: Sequence[T]) -> list[tuple[Key, T]]:
        if not things:
            return []
        spent = self.story.spent
        keyed = zip(numbered(self.story.at, kind, len(things)), things, strict=True)
        return [(key, thing) for (key, saved), thing in keyed if saved not in spent]

    @property
    def finds(self) -> list[tuple[Key, Find]]:
        return self.unspent("find", self.scene.finds)

    @property
    def task(self) -> Task | None:
        """The scene's, unless it is done or its fight was won."""
        task = self.scene.task
        settled = task and (self.is_spent(self.key("task")) or self.is_spent(self.key("won")))
        return None if settled else task

    @property
    def temptation(self) -> Temptation | None:
        """The chance to play up a weakness now. In format 1, a fight leaves no time for it."""
        return None if self.fighting and self.adventure.format == 1 else self.scene.weakness

    def weakness_key(self, who: Character) -> Key:
        """One with a tale to tell afterwards is for the first taker alone."""
        is_single = self.scene.weakness and self.scene.weakness.then
        return self.key("weakness", None if is_single else self.story.written(who.name))

    @property
    def waves(self) -> dict[int, Wave]:
        """Those yet to come, by their numbers from 1."""
        waves = enumerate(self.scene.reinforcements, 1)
        return {n: wave for n, wave in waves if not self.is_spent(self.wave_key(n))}

    def wave_key(self, number: int) -> Key:
        return self.key("wave", number - 1)

    @property
    def straggler_key(self) -> Key:
        return self.key("straggler", len(self.story.visits))

    def holders(self, needs: Needs) -> list[Character]:
        """Those of the party who meet the needs that are about one character."""
        return [
            who
            for who in self.party
            if (not needs.item or fold(needs.item) in map(fold, self.support.carried(who)))
            and needs.status in (None, who.status)
            and all(_number(who, name) >= least for name, least in needs.at_least.items())
        ]

    def meets(self, needs: Needs) -> bool:
        if needs.flag or needs.no_flag:
            flags = set(self.story.flags)
            if not flags.issuperset(needs.flag) or flags.intersection(needs.no_flag):
                return False
        if needs.earlier or needs.not_earlier:
            carried = set(self.state.carried_flags)
            if not carried.issuperset(needs.earlier) or carried.intersection(needs.not_earlier):
                return False
        return not (needs.item or needs.status or needs.at_least) or bool(self.holders(needs))

    def is_open(self, choice: Choice) -> bool:
        roll, is_closed = choice.roll, self.support.is_closed
        if roll and is_closed(roll) and all(is_closed(roll, who) for who in self.party):
            return False
        return choice.is_free or self.meets(choice.needs)

    def written_options(self) -> list[Option]:
        """The choices of the moment that are not spent, whether or not their needs are met."""
        if not self.fighting:
            return [*starmap(Option, self.unspent("choice", self.scene.choices))]
        moves = [*starmap(Option, self.unspent("move", self.scene.fight.choices))]
        escape = self.directing.escape
        return [*moves, Option(self.key("escape"), _escape(self.game))] if escape else moves

    def options(self) -> list[Option]:
        """What the party can choose from now."""
        if self.story.next or self.ending or self.in_open_play:
            return []
        if again := self.story.again:
            ways = {"Try again": again, "Call it a night": self.adventure.wipeout_id}
            return [Option(self.key("on"), _stock(k, go)) for k, go in ways.items()]
        if not self.story.at:
            return [Option(self.key("begin"), _stock(BEGIN, self.adventure.opening))]
        by_label: dict[str, Option] = {}
        for option in self.written_options():
            if self.is_open(choice := option.choice):
                by_label.setdefault(fold(choice.label), option)
        found = list(by_label.values())
        # A choice that stays in the scene must not be the only way on.
        if not any(any(each.choice.leads_to) for each in found) and not self.fighting:
            found.append(Option(self.key("on"), _stock(GO_ON, self._way_on())))
        return found

    def _way_on(self) -> str:
        leads = (go for choice in self.scene.choices for go in choice.leads_to if go)
        return self.adventure.way_on(self.story.at) or next(leads, self.adventure.wipeout_id)

    def roll_of(self, choice: Choice) -> Json | None:
        """Its roll, against whatever its opponent is called at this table."""
        roll = choice.roll
        if roll and "opponent" in roll:
            opponent = roll["opponent"]
            return roll | {"opponent": opponent | {"who": self.story.called(opponent["who"])}}
        return roll

    def attempts(self, choice: Choice, among: Iterable[Character]) -> list[Offer]:
        """The choice's roll for each of them who may make it, with its odds, the best first."""
        roll = self.roll_of(choice) or {}
        rolls = (Offer(who.name, self.support.roll_for(who, roll), "story", HOPED) for who in among)
        foresight = Foresight(self.game, self.game.rules, self.state, GM)
        allowed = [each for each in foresight.sift(rolls) if not each.barred]
        return sorted(allowed, key=lambda each: -(each.chance or 0)) if allowed[1:] else allowed

    def best_for(self, choice: Choice, among: list[Character]) -> Character | None:
        """Which of them should make that choice, if any can."""
        if choice.roll:
            best = self.attempts(choice, among)[:1]
            return named(best[0].label, among) if best else None
        fit = [each for each in self.active if each in among]
        holders = self.holders(choice.needs)
        return next((each for each in fit if each in holders), fit[0] if fit else None)

    def pending(self) -> Sequence[Character]:
        """Those whose rolls or, in a fight, whose actions the story waits for."""
        called = self.support.called(self.state)
        if not called and self.in_open_play:
            return self.directing.awaited_in_open_play(self.state)
        if called or self.story.next or not self.fighting:
            return called
        return self.directing.to_act(self.state)

    def voters(self, seats: Iterable[Seat]) -> list[Seat]:
        """Whose votes are waited for: all while parts are cast, then those who have had one."""
        playing = {each.seat for each in self.pcs}
        return [seat for seat in seats if not self.story.at or seat.id in playing]


@lru_cache(maxsize=256)
def _stock(label: str, go: str) -> Choice:
    return Choice(label=label, go=go)


@cache
def _escape(game: Game[Any]) -> Choice:
    return Choice.model_validate(game.directing.escape)


def _number(who: Character, name: str) -> int:
    # A default for `getattr` would hide from an outline that this was read.
    return getattr(who, name) if name in who.__struct_fields__ else 0
