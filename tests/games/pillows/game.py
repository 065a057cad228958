from msgspec import field

from spookshow.engine.command import About, Command, Rules
from spookshow.engine.fields import Line, Model, Name, Names
from spookshow.engine.game import Game
from spookshow.engine.game_support.adventures import AdventureSupport
from spookshow.engine.game_support.commands import CoreCommands
from spookshow.engine.game_support.directing import Directing
from spookshow.engine.game_support.players import AutoPlayer
from spookshow.engine.game_support.screens import Screens
from spookshow.engine.game_support.tactics import Bout, Tactics
from spookshow.engine.offer import Offer
from spookshow.engine.state import Character, State


class Sleeper(Character, kw_only=True):
    items: list[str] = []


class Dormitory(State, kw_only=True):
    sleepers: list[Sleeper] = []
    pillows: list[str] = field(default_factory=list)

    @property
    def cast(self):
        return self.sleepers

    def awake(self, role):
        return [each for each in self.sleepers if each.role == role and each.status == "alive"]


class Rival(Model):
    name: Name


class AddCharacter(Rival, Command):
    rival: bool = False


class Call(Command):
    who: Names


class Give(About):
    item: Name


class Homebrew(Command):
    pillows: Names = []


class NextScene(Command):
    title: Line = ""
    objective: Line = ""


class Swing(About):
    target: Name


rules = Rules[Dormitory]()


@rules.command("add_character", players=("name",))
def add_character(play, command: AddCharacter):
    play.make_room_for(command.name)
    seat = None if play.seat.is_gm else play.seat.id
    who = Sleeper(name=command.name, role="npc" if command.rival else "pc", seat=seat)
    play.state.sleepers.append(who)
    play.tell("arrived", who)


@rules.command("add_ready_made", players=())
def add_ready_made(play, command: Command):
    name = f"Sleeper {play.dice.total('number', 1, 9999)}"
    add_character(play, AddCharacter(do="add_character", name=name))


@rules.command("call")
def call(play, command: Call):
    for name in command.who:
        play.tell("called", play.find(name, play.state.cast))


@rules.command("give")
def give(play, command: Give):
    who = play.find(command.who, play.state.cast)
    who.items.append(command.item)
    play.tell("given", who, item=command.item)


@rules.command("homebrew")
def homebrew(play, command: Homebrew):
    play.state.pillows += command.pillows


@rules.command("next_scene")
def next_scene(play, command: NextScene):
    state = play.state
    state.scene, state.title, state.objective = state.scene + 1, command.title, command.objective
    play.tell("scene_began", scene=state.scene)


@rules.command("remove")
def remove(play, command: About):
    who = play.find(command.who, play.state.cast)
    play.state.sleepers.remove(who)
    play.tell("removed", who)


@rules.command("reveal")
def reveal(play, command: About):
    play.find(command.who, play.state.cast).hidden = False


def roll_swing(dice):
    return "hit" if dice.total("roll") > 2 else "miss"


@rules.command("swing", players=("who", "target"), own_rolls=("roll",), has_outcome=True)
def swing(play, command: Swing):
    who, target = (play.find(name, play.state.cast) for name in (command.who, command.target))
    if {who.status, target.status} != {"alive"}:
        play.bar("Let sleepers lie.")
    outcome = play.dice.decide(roll_swing)
    if outcome == "hit":
        target.status = "asleep"
    play.tell(outcome, who, target, play.show("roll", "Swing"))
    return outcome


def view(state, seat):
    cast = [
        {"name": each.name, "role": each.role, "status": each.status, "seat": each.seat}
        | {"conditions": [], "engaged": [], "items": [{"name": item} for item in each.items]}
        for each in state.cast_for(seat)
    ]
    return {"rulings": {}, "calls": [], "cast": cast}


def offers(state, who):
    for target in state.cast if who else ():
        if target is not who:
            command = {"do": "swing", "who": who.name, "target": target.name}
            yield Offer(f"Swing at {target.name}", command, "swing", ("hit",), "to hit")


class Adventures(AdventureSupport):
    def arrivals(self, entry, *, foe):
        name = entry if isinstance(entry, str) else entry["name"]
        return [{"do": "add_character", "name": name, "rival": True}]

    def describe(self, roll):
        return "A dare"

    def foes(self, state):
        return state.awake("npc")

    def carried(self, who):
        return who.items


class Director(Directing):
    def to_act(self, state):
        return [each for each in state.awake("pc") if each.name not in state.story.acted]

    def fight_end(self, state):
        return None if state.awake("pc") else "lost"

    def close_turn(self, state, chance):
        return {"do": "end_round"}


class Rivals(Tactics):
    def party(self, state):
        return state.awake("pc")

    def foes(self, state):
        return state.awake("npc")

    def kinds(self, state):
        return {"Bo": "Bo"}

    def kind_of(self, state, foe):
        return foe.name

    def is_stock(self, state, foe):
        return False

    def bring_on(self, kind, count, *, hidden):
        return [{"do": "add_character", "name": kind, "rival": True}]

    def weapons(self, state):
        return state.pillows

    def arm(self, state, who, weapon):
        return [{"do": "give", "who": who.name, "item": weapon}]


class PillowFight(Game):
    adventures = Adventures(foe=Rival, npc=Rival, rolls={})
    directing = Director(moves=("swing",))
    auto_player = AutoPlayer()
    screens = Screens()
    tactics = Rivals(bout=Bout, fates={}, harms={})
    # Random play and the Director ask for none of these.
    figures = paper = odds_tables = None


GAME = PillowFight(
    id="pillows",
    title="Pillow Fight",
    pitch="Lights out.",
    state_type=Dormitory,
    rulings=Model,
    begin=lambda rulings: Dormitory(),
    rules=rules,
    core=CoreCommands(
        add_character=add_character,
        add_ready_made=add_ready_made,
        call=call,
        give=give,
        homebrew=homebrew,
        next_scene=next_scene,
        remove=remove,
        reveal=reveal,
    ),
    view=view,
    offers=offers,
    offer_groups={"swing": "Take a swing"},
)
