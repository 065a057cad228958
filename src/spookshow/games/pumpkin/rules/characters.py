"""Who comes to town, and who leaves the story."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import count
from typing import Annotated, Literal

from spookshow.engine.command import About, Command, Rules
from spookshow.engine.commands.cast import inherit, must_be_new
from spookshow.engine.fields import Amount, AnyCase, Bonus, Flag, Line, Name, with_suffix
from spookshow.engine.names import did_you_mean, fold, listed, named
from spookshow.engine.picture_ids import Face
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.games.pumpkin.rules.combat.ganging_up import break_away
from spookshow.games.pumpkin.rules.combat.knacks import KNACK
from spookshow.games.pumpkin.rules.combat.stances import fit_stances, in_words, usual_weapon
from spookshow.games.pumpkin.rules.pack import (
    check_spells,
    listed_items,
    listed_monsters,
    listed_people,
)
from spookshow.games.pumpkin.rules.sheets import USUAL_HP, Entries, Sheet, make_monster, oddities
from spookshow.games.pumpkin.state import Monster, Stance, Town, find
from spookshow.games.pumpkin.town import drawing
from spookshow.games.pumpkin.town.where import gazetteer, id_of
from spookshow.games.pumpkin.town.wondering import pose

rules = Rules[Town]()

Role = Annotated[Literal["pc", "npc"], AnyCase]


class AddCharacter(Sheet, Command):
    role: Role = "pc"
    hidden: Flag = False
    fit_stance: Flag = False
    renamed: Entries[Name] = {}
    replaces: Name | None = None
    question: Line = ""


class AddReadyMade(Command):
    template: Name | None = None
    name: Name | None = None
    role: Role | None = None
    hidden: Flag = False
    face: Face = None


class AddQuickNpc(Command):
    name: Name
    bonus: Bonus = 0
    hp: Amount = USUAL_HP
    kind: Line = ""
    hidden: Flag = False


def arrive(play: Play[Town], who: Monster, *, hidden: bool, kind: str = "arrived") -> None:
    if who.role != "pc" or hidden:
        play.gm_only("A player may add only a PC, in plain sight.")
    if hidden and who.role == "pc":
        raise Refusal("bad_command", 'Only an NPC can be hidden. Add "role": "npc".')
    play.make_room_for(who.name)
    who.hidden = hidden
    play.state.monsters.append(who)
    play.seat_newcomer(who, None if play.seat.is_gm else play.seat.id)
    play.tell("lurks" if hidden else kind, who)


@rules.command(
    "add_character",
    players=tuple(field for field in AddCharacter.model_fields if field not in ("candy", "face")),
    previews=True,
)
def add_character(play: Play[Town], command: AddCharacter) -> None:
    """Bring a monster to town, perhaps as one that `replaces` a new PC.

    `fit_stance` fits its stance to the sheet, following the traits and skills that are `renamed`.
    House rule: a PC may bring a `question` about themselves.
    """
    sheet = command.model_copy(update={"stance": None}) if command.fit_stance else command
    who = make_monster(sheet, command.role, listed_items(play.state), play.bar)
    check_spells(play.state, who)
    if command.fit_stance:
        fit_stances(who, command.stance, command.renamed)
    old = find(play, command.replaces) if command.replaces else None
    if old:
        must_be_new(play, old)
        _take_out(play.state, old)
    arrive(play, who, hidden=command.hidden, kind="mended" if old else "arrived")
    if old:
        inherit(play.state, old, who)
        if old.lived:
            who.lived = old.lived
            play.state.life.rename(old.name, who.name)
        who.candy = who.candy if "candy" in command.model_fields_set else old.candy
    if command.question and who.role == "pc":
        texts = {key: each.text for key, each in gazetteer(play.state).questions.items()}
        if (key := id_of(command.question, texts, "question")) != who.life.question:
            pose(play, who, key)
    to = (who.audience_id,)
    if command.fit_stance:
        ways = {"melee": in_words(who.melee), "dodge": in_words(who.dodge)}
        play.tell("stance_fitted", who, None, to=to, weapon=usual_weapon(who).name, **ways)
    if who.role == "pc" and (odd := oddities(who)):
        play.tell("odd_sheet", who, to=to, oddities=listed(odd))


@rules.command("add_ready_made", players=("template", "name"))
def add_ready_made(play: Play[Town], command: AddReadyMade) -> None:
    """Add a ready-made monster by name or kind, or a random one. The GM has townsfolk too."""
    who = deepcopy(_template(play, command))
    who.role = command.role or ("npc" if command.hidden else who.role)
    who.face = command.face or who.face
    who.name = command.name or _next_name(play, who.name, hidden=command.hidden)
    arrive(play, who, hidden=command.hidden)


def _template(play: Play[Town], command: AddReadyMade) -> Monster:
    monsters = listed_monsters(play.state)
    people = listed_people(play.state) if play.seat.is_gm else []
    if command.template is None:
        pool = people if command.role == "npc" or command.hidden else monsters
        seen = [each for each in play.state.monsters if not each.hidden]
        fresh = [each for each in pool if not named(each.name, seen)]
        return (play.dice.secret if command.hidden else play.dice).pick(fresh or pool)
    kinds = {fold(each.kind): each for each in monsters}
    if found := named(command.template, (*monsters, *people)) or kinds.get(fold(command.template)):
        return found
    hint = did_you_mean(command.template, (*(each.name for each in (*monsters, *people)), *kinds))
    raise Refusal("bad_command", f'There is no ready-made "{command.template}".{hint}')


def _unused_name(name: str, among: Sequence[Monster]) -> str:
    names = (with_suffix(name, f" {n}") if n > 1 else name for n in count(1))
    return next(each for each in names if not named(each, among))


def _next_name(play: Play[Town], name: str, *, hidden: bool) -> str:
    """Repeats are numbered. The hidden make way, so that no gap in the numbers gives one away."""
    town = play.state
    chosen = _unused_name(name, [each for each in town.monsters if hidden or not each.hidden])
    if lurker := named(chosen, town.monsters):
        old = lurker.name
        town.rename(lurker, _unused_name(name, town.monsters))
        if town.story:
            # Its old name is about to be someone else's.
            town.story.forget_alias(old)
        play.tell("renumbered", lurker, old=old)
    return chosen


@rules.command("add_quick_npc")
def add_quick_npc(play: Play[Town], command: AddQuickNpc) -> None:
    """House rule: an NPC with one bonus, their Knack, with which they also fight and dodge."""
    who = Monster(
        name=command.name,
        role="npc",
        kind=command.kind,
        traits={KNACK: command.bonus},
        hp=command.hp,
        max_hp=command.hp,
        melee=Stance((KNACK,)),
        dodge=Stance((KNACK,)),
    )
    arrive(play, who, hidden=command.hidden)


@rules.command("reveal")
def reveal(play: Play[Town], command: About) -> None:
    """Show a hidden NPC to everyone."""
    who = find(play, command.who)
    if not who.hidden:
        raise Refusal("against_rules", f"{who.name} is not hidden.")
    who.hidden = False
    play.tell("revealed", who)


@rules.command("remove")
def remove(play: Play[Town], command: About) -> None:
    """Take someone out of the cast, with their engagements and open calls."""
    who = find(play, command.who)
    _take_out(play.state, who)
    play.state.see_off(who, who.kind)
    play.tell("removed", who)
    if (matter := play.state.life.matter) and matter.who == who.name:
        drawing.drop(play)


def _take_out(town: Town, who: Monster) -> None:
    break_away(town, who)
    town.calls = [call for call in town.calls if call.who != who.name]
    town.monsters.remove(who)
