"""Carries out an adventure's passages and scenes, through the game's own commands."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from spookshow.adventures.format.checks import furnishing
from spookshow.adventures.format.model import Aside, Ending, Find, Needs, Outcome, Passage, Scene
from spookshow.adventures.format.shapes import takes_several
from spookshow.adventures.running.keys import Key
from spookshow.adventures.running.run import AdventureRun
from spookshow.engine.command import Json
from spookshow.engine.commands.showing import hand_over
from spookshow.engine.fields import with_suffix
from spookshow.engine.game_support.directing import FightEnd
from spookshow.engine.names import fold, keyword, listed, named
from spookshow.engine.play import GM_ONLY, Play
from spookshow.engine.referee import read
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import GM
from spookshow.engine.state import Character
from spookshow.engine.story import Told

MOST_PASSAGES_SHOWN = 30
_ORDINALS = ("Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth")


def send(play: Play[Any], command: Json) -> None:
    """Run one of the game's commands within this one, as the GM and with no overruling."""
    sender, force = play.seat, play.force
    play.seat, play.force = GM, False
    try:
        rule, checked = read(play.game.rules, command, GM)
        rule.run(play, checked)
    finally:
        play.seat, play.force = sender, force


def worded(text: str, chooser: str) -> str:
    return text.replace("{chooser}", chooser or "someone")


class SceneRunner(AdventureRun):
    def __init__(self, play: Play[Any]) -> None:
        super().__init__(play.game, play.state, play.documents)
        self.play = play

    def spend(self, *keys: Key) -> None:
        self.story.spent += [key.saved for key in keys]

    def attempt(self, command: Json, *, quietly: bool = False) -> None:
        """Send a command or, if it is refused, tell the GM why it was skipped."""
        events = self.play.events
        before = len(events)
        try:
            send(self.play, command)
        except Refusal as refusal:
            del events[before:]
            # With no GM to hear of it, everyone learns that a limit was met. That names no secret.
            is_open = self.story.directed and refusal.code == "bad_command"
            self.play.tell("story_skipped", to=None if is_open else GM_ONLY, why=refusal.message)
            return
        if quietly:
            del events[before:]

    def narrate(self, text: str, chooser: Character | None = None) -> None:
        if text:
            self.play.tell("story_text", text=worded(text, chooser.name if chooser else ""))

    def anyone(self) -> Character | None:
        active = self.active
        return self.play.dice.pick(active) if active else None

    def tell(self, passage: Passage, chooser: Character | None) -> None:
        """Tell a passage's text, and keep it for the screens."""
        self.narrate(passage.text, chooser)
        if passage.text and (place := self.adventure.place_of(passage)):
            if len(self.story.told) >= MOST_PASSAGES_SHOWN:
                del self.story.told[0]
                self.story.latest = max(0, self.story.latest - 1)
            self.story.told.append(Told(place, chooser.name if chooser else ""))

    def apply(self, passage: Passage, chooser: Character | None, holder: Character | None) -> None:
        story = self.story
        self.cause(passage.effects, chooser, holder)
        flags = dict.fromkeys([*story.flags, *passage.set])
        story.flags = [flag for flag in flags if flag not in passage.clear]
        if isinstance(passage, Outcome) and passage.go:
            story.next = passage.go

    def perform(self, passage: Passage, chooser: Character | None = None) -> None:
        holder = self.holder(passage.needs, chooser) if isinstance(passage, Aside) else None
        chooser = chooser or holder or self.anyone()
        self.tell(passage, chooser)
        self.apply(passage, chooser, holder)

    def holder(self, needs: Needs, chooser: Character | None) -> Character | None:
        if not (needs.item or needs.status or needs.at_least):
            return None
        holders = self.holders(needs)
        return chooser if chooser in holders else next(iter(holders), None)

    def cause(
        self, effects: Iterable[Json], chooser: Character | None, holder: Character | None = None
    ) -> None:
        for effect in effects:
            before = list(self.state.cast)
            for command in list(self._aimed(effect, chooser, holder or chooser)):
                if self._brings_a_namesake(command):
                    self._arrive(command, foe=True)
                else:
                    self.attempt(command)
            self.note_arrivals(before, foes=False)

    def _brings_a_namesake(self, effect: Json) -> bool:
        """Whether it adds someone under a name that a PC has taken."""
        is_arrival = effect.get("name") and "who" not in effect
        return bool(is_arrival and named(effect["name"], self.pcs))

    def _aimed(
        self, effect: Json, chooser: Character | None, holder: Character | None
    ) -> Iterator[Json]:
        def names(aim: Any) -> list[str]:
            if isinstance(aim, list):
                return list(dict.fromkeys(name for each in aim for name in names(each)))
            word = keyword(aim)
            meant: dict[str, Sequence[Character | None]] = {
                "chooser": [chooser],
                "holder": [holder],
                "everyone": self.party,
                "others": [each for each in self.party if each is not chooser],
            }
            found = [self.anyone()] if word == "someone" else meant.get(word)
            return (
                [self.story.called(aim)] if found is None else [each.name for each in found if each]
            )

        commands = [effect]
        if "who" in effect:
            aimed = names(effect["who"])
            if takes_several(self.game.rules[keyword(effect["do"])]):
                reachable = [each.name for each in self.active]
                aimed = [name for name in aimed if name in reachable or not named(name, self.party)]
                commands = [effect | {"who": aimed}] if aimed else []
            else:
                commands = [effect | {"who": name} for name in aimed]
        for command in commands:
            if "target" in command:
                yield from (command | {"target": name} for name in names(command["target"]))
            else:
                yield command

    def bring_on(self, entries: Iterable[Any], *, foes: bool) -> None:
        before = list(self.state.cast)
        for entry in entries:
            for command in self.support.arrivals(entry, foe=foes):
                self._arrive(command, foe=foes)
        self.note_arrivals(before, foes=foes)

    def _arrive(self, command: Json, *, foe: bool) -> None:
        """Under another name if theirs is taken. Any other refusal stops the whole command."""
        name = command.get("name")
        written = name or command.get("template")
        holder = written and self.holder_of(written)
        if name and holder and not foe and holder.role != "pc":
            # They have stayed on from an earlier scene.
            return
        told = len(self.play.events)
        try:
            send(self.play, command | {"name": self._free_name(name)} if name else command)
        except Refusal as refusal:
            stop = f'"{self.scene.title}" cannot bring on all that it needs. {refusal.message}'
            raise Refusal(refusal.code, stop) from None
        if not foe:
            del self.play.events[told:]
        # A ready-made's repeats are numbered, and its name goes on meaning the first of them.
        if written and (name or not holder or holder.role == "pc"):
            self._goes_by(written, self.state.cast[-1].name)

    def _free_name(self, written: str) -> str:
        names = (written, *(with_suffix(written, f" the {nth}") for nth in _ORDINALS))
        return next((each for each in names if not named(each, self.state.cast)), written)

    def _goes_by(self, written: str, name: str) -> None:
        self.story.forget_alias(written)
        if fold(name) != fold(written):
            self.story.aliases[written] = name

    def note_arrivals(self, before: list[Character], *, foes: bool) -> None:
        story = self.story
        names = [each.name for each in self.state.cast if each.is_foe and each not in before]
        story.extras += names
        if foes:
            story.foes += names
        story.fighting = self.fighting

    def set_up(self, name: str) -> None:
        """Leave this scene for that scene or ending."""
        story, opening = self.story, not self.story.at
        if name not in self.adventure.scenes:
            self._strike_set()
        story.lead_in, story.told, story.latest = story.told[story.latest :], [], 0
        story.at, story.next, story.votes, story.again, story.waits = name, "", {}, "", False
        if story.directed:
            story.unattended.append(name)
        story.fighting, story.round, story.acted, story.foes = False, 1, [], []
        again = name in story.visits
        story.visits.append(name)
        self._clear_extras()
        self.hang_pictures()
        if ending := self.ending:
            self._end(ending)
        else:
            self._open(self.scene, opening=opening, again=again)
        story.latest = len(story.told)

    def hang_pictures(self) -> None:
        backdrop = (self.ending or self.scene).backdrop or self.adventure.backdrop
        self.state.gallery.set_scene(backdrop, self.scene.floor_plan)

    def _show_handouts(self, scene: Scene) -> None:
        held, gallery = self.play.pictures, self.state.gallery
        for each in scene.handouts:
            if held is not None and each.picture in held and each.picture not in gallery.cut:
                hand_over(self.play, each.picture, each.title)

    def take_up_again(self) -> None:
        """Come back to this scene from the GM's own."""
        self.story.waits = False
        place = self.ending or self.scene
        if self.story.at and self.state.title != place.title:
            objective = "" if self.ending else self.scene.objective
            send(self.play, {"do": "next_scene", "title": place.title, "objective": objective})
            self._furnish()
            self.hang_pictures()
        self.play.tell("story_resumed", title=self.adventure.title)

    def _strike_set(self) -> None:
        """An ending is no new scene, which would do this by itself."""
        self._drop_task()
        for piece in self.scene.scenery:
            if self.support.has_piece(self.state, piece.name):
                self.attempt({"do": "remove_scenery", "name": piece.name}, quietly=True)

    def _clear_extras(self) -> None:
        extras, self.story.extras = self.story.extras, []
        for name in extras:
            if (who := named(name, self.state.cast)) and who.is_foe:
                self.attempt({"do": "remove", "who": name}, quietly=True)

    def _open(self, scene: Scene, *, opening: bool, again: bool) -> None:
        state, story = self.state, self.story
        heading = {"title": scene.title, "objective": scene.objective}
        if opening and not state.title:
            state.title, state.objective = scene.title, scene.objective
            self.play.tell("story_opened", None, None, to=None, scene=state.scene, **heading)
        else:
            send(self.play, {"do": "next_scene", **heading})
        out = (each.name for each in self.party if self.support.is_out(each))
        story.out = {name: story.out.get(name, 0) + 1 for name in out}
        self.narrate((again and scene.again) or scene.text)
        if story.directed:
            self._equip_newcomers()
        if story.directed and not again:
            self._show_handouts(scene)
        self.bring_on(scene.npcs, foes=False)
        self._asides(scene.asides)
        if not again and scene.effects:
            self.cause(scene.effects, self.anyone())
        if not self.is_spent(self.key("won")):
            self.bring_on(scene.foes, foes=True)
            if unarmed := self.unarmed_for(story.at):
                self.play.tell("story_unarmed", to=GM_ONLY, names=listed(unarmed))
        self._furnish()
        if not again and scene.calls:
            calls = ({"who": "everyone", **call, "do": "call"} for call in scene.calls)
            self.cause(calls, self.anyone())

    def _furnish(self) -> None:
        for _, piece in self.unspent("scenery", self.scene.scenery):
            self.attempt(furnishing(piece), quietly=True)
        if self.task:
            self.attempt(furnishing(self.task), quietly=True)

    def take_stock(self, mover: str) -> None:
        """Note the scenery that has been used up, and go on from a task that is done."""
        for key, piece in self.unspent("scenery", self.scene.scenery):
            if not self.support.has_piece(self.state, piece.name):
                self.spend(key)
        task = self.task
        if task and not self.story.next and self.support.task_done(self.state, task.text):
            self.story.latest = len(self.story.told)
            self.spend(self.key("task"))
            self.perform(task.done, named(mover, self.state.cast))
            if self.fighting:
                self.spend(self.key("won"))
                self.clear_field()
                self.hand_out(self.finds)
            self._drop_task()

    def _drop_task(self) -> None:
        task = self.scene.task
        if task and self.support.task_done(self.state, task.text) is not None:
            self.attempt({"do": "drop_task"}, quietly=True)

    def _equip_newcomers(self) -> None:
        parts = {each["name"] for each in self.adventure.cast}
        for who in self.party:
            written = self.story.written(who.name)
            key = Key("", "gear", written)
            if written not in parts and not self.is_spent(key):
                self.spend(key)
                for item in () if self.support.carried(who) else self.directing.starting_gear:
                    self.attempt({"do": "give", "who": who.name, "item": item})

    def _asides(self, asides: list[Aside]) -> None:
        for key, aside in self.unspent("aside", asides):
            if self.meets(aside.needs):
                self.spend(key)
                self.perform(aside)

    def _end(self, ending: Ending) -> None:
        self._tidy_up()
        self.state.title, self.state.objective = ending.title, ""
        self.narrate(ending.text)
        self._asides(ending.asides)
        self.play.tell("story_ended", title=ending.title, result=ending.result)

    def end_fight(self, how: FightEnd) -> None:
        story = self.story
        story.latest = len(story.told)
        outcome: Outcome | None = getattr(self.scene.fight, how)
        if how != "lost" and self.is_spent(self.key("won")):
            outcome = None
        if not (outcome and outcome.text):
            self.play.tell(f"story_{how}")
        if how == "fled":
            self.spend(*(key for key, _ in self.finds))
        elif how == "won" and not self.is_spent(self.key("won")):
            self.spend(self.key("won"))
        if outcome:
            self.perform(outcome)
        elif how == "lost":
            story.next = self.adventure.wipeout_id
        self.clear_field()
        if how == "won":
            self.hand_out(self.finds)

    def _tidy_up(self) -> None:
        for command in self.support.after_fight(self.state):
            if named(command["who"], self.state.cast):
                self.attempt(command, quietly=True)

    def clear_field(self) -> None:
        self._tidy_up()
        self._drop_task()
        story = self.story
        self.spend(*map(self.wave_key, self.waves))
        story.fighting, story.foes, story.acted, story.round = False, [], [], 1

    def hand_out(self, finds: list[tuple[Key, Find]], to: Character | None = None) -> None:
        for key, item in finds:
            self.spend(key)
            emptiest = min(
                self.active, key=lambda each: len(self.support.carried(each)), default=None
            )
            if who := to or emptiest:
                self.attempt({"do": "give", "who": who.name, "item": item})
