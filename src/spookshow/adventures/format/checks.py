"""Checks of what an adventure asks of its game, made by the game's own rules on a scratch table."""

from collections.abc import Iterator
from random import Random
from typing import Any, cast

from pydantic import BaseModel, ValidationError

from spookshow.adventures.format.model import (
    MOST_SCENES,
    ROLLS,
    Adventure,
    Aside,
    Choice,
    Effect,
    Foe,
    Needs,
    Npc,
    Scene,
    Scenery,
    Task,
)
from spookshow.adventures.format.reachability import link_faults, way_faults
from spookshow.adventures.format.shapes import arrival_shape, effect_rules, takes_several
from spookshow.dice.live import LiveDice
from spookshow.engine.command import Command, Json
from spookshow.engine.commands.showing import backdrop_fault
from spookshow.engine.faults import Fault, Place, Worded, faults, faults_in
from spookshow.engine.fields import Line, Model
from spookshow.engine.game import Game
from spookshow.engine.names import did_you_mean, fold, keyword, listed, named, quoted
from spookshow.engine.play import Play
from spookshow.engine.referee import carry_out
from spookshow.engine.refusal import Refusal

# Whom an effect may be aimed at, besides someone by name.
AIMS = ("chooser", "holder", "everyone", "others", "someone")
NEEDS_FORMAT_2 = "This uses something that its format is too old for."


class _About(Model):
    about: Line = ""


def review(
    game: Game[Any], adventure: Adventure, *, whole: bool = True, directed: bool = True
) -> list[Fault]:
    """All that is wrong with a well-formed adventure. Unless it is `whole`, parts are missing.

    A GM can find the way from scene to scene, but one that is `directed` must have it written.
    """
    found = [*_too_new(adventure), *_unknown_backdrops(game, adventure)]
    found += _Trial(game, adventure).faults()
    found += link_faults(adventure, whole=whole)
    if whole and directed:
        found += (fault for _, fault in way_faults(adventure, game.adventures))
    return found


def homebrew_faults(game: Game[Any], sections: Json) -> list[Fault]:
    """What is wrong with each entry of a pack's sections."""
    trial = _Trial(game, Adventure.model_construct(game=game.id, title="", scenes={}))
    trial.homebrew(sections)
    return trial.found


def _too_new(adventure: Adventure) -> Iterator[Fault]:
    """A file says which format it needs, so that an older Spookshow can say so too."""
    used: dict[Place, object] = {("difficulty_by_size",): adventure.difficulty_by_size}
    used |= {("backdrop",): adventure.backdrop, ("star",): adventure.star}
    for name, scene in adventure.scenes.items() if adventure.format == 1 else ():
        used["scenes", name, "scenery"], used["scenes", name, "task"] = scene.scenery, scene.task
        used["scenes", name, "weakness", "then"] = scene.weakness and scene.weakness.then
        for field in ("backdrop", "handouts", "floor_plan"):
            used["scenes", name, field] = getattr(scene, field)
    used |= {("endings", name, "backdrop"): e.backdrop for name, e in adventure.endings.items()}
    for place, given in used.items():
        if given and adventure.format == 1:
            said = f'"{place[-1]}" is not in format 1. Write "format: 2" at the top.'
            yield Fault(place, Worded(said, NEEDS_FORMAT_2))
            return


def _unknown_backdrops(game: Game[Any], adventure: Adventure) -> Iterator[Fault]:
    used: dict[Place, str | None] = {(): adventure.backdrop}
    used |= {("scenes", name): each.backdrop for name, each in adventure.scenes.items()}
    used |= {("endings", name): each.backdrop for name, each in adventure.endings.items()}
    for place, name in used.items():
        if name and (fault := backdrop_fault(game, name)):
            yield Fault((*place, "backdrop"), fault)


def furnishing(thing: Scenery | Task) -> Json:
    """The command that puts it in a scene."""
    fields = thing.model_dump(exclude={"done"}, exclude_none=True)
    return fields | {"do": "set_task" if isinstance(thing, Task) else "add_scenery"}


def entrance(member: Json) -> Json:
    """The command that adds one of an adventure's cast."""
    return {key: value for key, value in member.items() if key != "about"} | {"do": "add_character"}


def _pieces(sections: Json) -> Iterator[tuple[Place, object]]:
    """Each entry in a section of its own, or a section whole where it is no list."""
    for name, entries in sections.items():
        if isinstance(entries, list):
            yield from (((name, n), [each]) for n, each in enumerate(entries[:MOST_SCENES]))
        else:
            yield (name,), entries


class _Trial:
    def __init__(self, game: Game[Any], adventure: Adventure) -> None:
        self.game, self.adventure, self.support = game, adventure, game.adventures
        self.state = game.new_state()
        self.dice = LiveDice(Random(0).randrange)
        self.found: list[Fault] = []
        # Everyone who appears anywhere, for effects that name someone.
        self.names: set[str] = set()

    def faults(self) -> list[Fault]:
        adventure = self.adventure
        if adventure.homebrew:
            self.homebrew(adventure.homebrew)
        for index, member in enumerate(adventure.cast):
            self.fits(_About, {"about": member.get("about", "")}, ("cast", index))
            self.plain(member, ("cast", index))
            self.send(entrance(member), ("cast", index))
        self.send({"do": "add_ready_made"}, ())
        self.stand_in = self.state.cast[-1].name
        opening = self.game.freeze(self.state)
        for name, scene in adventure.scenes.items():
            self.state = self.game.thaw(opening)
            self.scene(scene, ("scenes", name))
        effects: list[tuple[Place, list[Effect]]] = [
            (("scenes", name), scene.effects) for name, scene in adventure.scenes.items()
        ]
        for place, passage in adventure.passages:
            effects.append((place, passage.effects))
            if isinstance(passage, Aside | Choice):
                self.needs(passage.needs, (*place, "needs"))
        self.names |= {str(each.get("name")) for _, some in effects for each in some}
        for place, listed_effects in effects:
            for index, effect in enumerate(listed_effects):
                self.state = self.game.thaw(opening)
                self.effect(effect, (*place, "effects", index))
        return self.found

    def homebrew(self, sections: Json) -> None:
        self.send({**sections, "do": "homebrew"}, ())
        if not self.found:
            return
        # One at a time, so that each fault has its place and the sound entries can be used.
        together, pieces = self.found, list(_pieces(sections))
        # Twice, since one may name another that comes after it.
        for _ in range(2):
            found: list[Fault] = []
            for place, piece in pieces:
                self.found = []
                self.send({str(place[0]): piece, "do": "homebrew"}, ())
                found += (Fault((*place, *at[len(place) :]), said) for at, said in self.found)
        self.found = found + [e for e in together if len(e.place) == 1 or not found]

    def scene(self, scene: Scene, place: Place) -> None:
        self.arrivals(scene.npcs, (*place, "npcs"), foe=False)
        self.arrivals(scene.foes, (*place, "foes"), foe=True)
        for index, wave in enumerate(scene.reinforcements):
            self.arrivals(wave.foes, (*place, "reinforcements", index, "foes"), foe=True)
        self.names |= {each.name for each in self.state.cast}
        for index, call in enumerate(scene.calls):
            self.effect({"who": "everyone", **call, "do": "call"}, (*place, "calls", index))
        for index, find in enumerate(scene.finds):
            self.send({"do": "give", "who": self.stand_in, "item": find}, (*place, "finds", index))
        for index, piece in enumerate(scene.scenery):
            self.furnish(piece, (*place, "scenery", index))
        if scene.task:
            self.furnish(scene.task, (*place, "task"))
        elif any(piece.aim == "objective" for piece in scene.scenery):
            plain = "Some of this scenery helps with the scene’s task, but it has no task yet."
            said = Worded('Scenery with "aim: objective" needs a "task".', plain)
            self.fault((*place, "scenery"), said)
        for index, choice in enumerate(scene.choices):
            self.choice(choice, (*place, "choices", index))
        for index, choice in enumerate(scene.fight.choices):
            at = (*place, "fight", "choices", index)
            self.choice(choice, at)
            if not choice.roll:
                need = "A choice in a fight needs a roll"
                self.fault(at, Worded(f"{need}: add {self.rolls}.", f"{need}."))

    def furnish(self, thing: Scenery | Task, place: Place) -> None:
        if self.support.has_scenery:
            self.send(furnishing(thing), place)
        else:
            self.fault(place, f"{self.game.title} has no scenery or tasks. Use a choice.")

    @property
    def rolls(self) -> str:
        return listed((f'a "{name}"' for name in ROLLS if name in self.support.rolls), "or")

    def arrivals(self, entries: list[Foe] | list[Npc], place: Place, *, foe: bool) -> None:
        model = arrival_shape(self.game, foe=foe)
        for index, entry in enumerate(entries):
            if isinstance(entry, str) or self.fits(model, entry, (*place, index)):
                for command in self.support.arrivals(cast(str | Json, entry), foe=foe):
                    before = len(self.state.cast)
                    self.send(command, (*place, index))
                    if any(each.role == "pc" for each in self.state.cast[before:]):
                        plain = "That one is for a player to play. Add them to the cast instead."
                        said = Worded('That ready-made is a PC. Put PCs in "cast".', plain)
                        self.fault((*place, index), said)

    def choice(self, choice: Choice, place: Place) -> None:
        given = [name for name in ROLLS if getattr(choice, name) is not None]
        if len(given) > 1:
            self.fault(place, f"A choice has one roll, not {listed(given)}. Use two choices.")
        if not given and {"success", "failure"} & choice.model_fields_set:
            need = "Success and failure follow a roll."
            self.fault(place, Worded(f"{need} Add {self.rolls}.", f"{need} Give this choice one."))
        for name in given:
            if name not in self.support.rolls:
                self.fault((*place, name), f'This game has no "{name}". Use {self.rolls}.')
            elif self.fits(self.support.rolls[name], getattr(choice, name), (*place, name)):
                who = named(self.stand_in, self.state.cast)
                roll = self.support.roll_for(who, {**getattr(choice, name), "do": name})
                self.send(roll, (*place, name), spared=("against_rules",))

    def needs(self, needs: Needs, place: Place) -> None:
        who = self.state.cast[0]
        numbers = [name for name in who.__struct_fields__ if type(getattr(who, name)) is int]
        for name in needs.at_least.keys() - numbers:
            hint = did_you_mean(name, numbers) or f" A sheet has {listed(numbers)}."
            self.fault((*place, "at_least"), f'No number on a sheet is called "{name}".{hint}')

    def effect(self, effect: Json, place: Place) -> None:
        rules = effect_rules(self.game)
        rule = rules.get(keyword(str(effect.get("do"))[:80]))
        if rule is None:
            name = effect.get("do")
            hint = did_you_mean(str(name), rules) or f" They are {listed(sorted(rules))}."
            said = f'An effect needs a command as its "do", not {quoted(name)}.{hint}'
            self.fault(place, Worded(said, "Pick what this effect does."))
            return
        self.plain({key: value for key, value in effect.items() if key != "do"}, place)
        trial = {**effect, "do": rule.name}
        for key in {"who", "target"} & effect.keys():
            aimed = effect[key]
            for name in aimed if isinstance(aimed, list) else [aimed]:
                self.aim(name, (*place, key))
            several = key == "who" and takes_several(rule)
            trial[key] = [self.stand_in] if several else self.stand_in
        self.send(trial, place, spared=("against_rules", "unknown_name", "name_taken"))

    def aim(self, name: object, place: Place) -> None:
        known = [*AIMS, *self.names]
        if keyword(fold(str(name)[:80])) not in (keyword(fold(each)) for each in known):
            hint = did_you_mean(str(name), known) or f" Use a name, or {listed(AIMS, 'or')}."
            said = f"Nobody in this adventure is called {quoted(name)}."
            self.fault(place, Worded(said + hint, f"{said} Pick someone else."))

    def plain(self, fields: Json, place: Place) -> None:
        for key in sorted(fields.keys() & Command.model_fields):
            self.fault((*place, key), f'An adventure cannot set "{key}" here. Take it out.')

    def fits(self, model: type[BaseModel], data: object, place: Place) -> Any:
        try:
            return model.model_validate(data)
        except ValidationError as error:
            self.found += [Fault(place + at, said) for at, said in faults(model, error)]
            return None

    def send(self, sent: Json, place: Place, spared: tuple[str, ...] = ()) -> None:
        """`spared` refusals depend on how play has gone, and are no fault of the file."""
        rule = self.game.rules[sent["do"]]
        if command := self.fits(rule.model, sent, place):
            try:
                carry_out(Play(self.state, self.dice), rule, command)
            except Refusal as refusal:
                if refusal.code not in spared:
                    for at, said in faults_in(refusal):
                        self.fault(place + at, said)

    def fault(self, place: Place, message: str) -> None:
        if Fault(place, message) not in self.found:
            self.found.append(Fault(place, message))
