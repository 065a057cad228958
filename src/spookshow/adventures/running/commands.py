"""The commands that play an adventure. Each is given its game, as well as the play."""

from collections import Counter
from collections.abc import Callable
from hashlib import sha256
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field

from spookshow.adventures.format.checks import entrance, review
from spookshow.adventures.format.loading import as_document, bundled
from spookshow.adventures.format.model import Adventure, Id
from spookshow.adventures.running.run import AdventureRun
from spookshow.adventures.running.scene_runner import SceneRunner, send
from spookshow.engine.command import About, Command, Json
from spookshow.engine.faults import MOST_FAULTS_TOLD, checked
from spookshow.engine.fields import Amount, AnyCase, Flag, Name
from spookshow.engine.game import Game
from spookshow.engine.names import did_you_mean, fold, listed
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.engine.state import Character
from spookshow.engine.story import Luggage, Story

Run = TypeVar("Run", bound=Callable[[Game[Any], Play[Any], Any], str | None])


class Commands:
    """Commands that wait for their game, each with the other fields of its `Rule`."""

    def __init__(self) -> None:
        self.entries: list[tuple[Callable[..., str | None], Json]] = []

    def add(self, **doors: Any) -> Callable[[Run], Run]:
        def register(run: Run) -> Run:
            self.entries.append((run, doors))
            return run

        return register


COMMANDS = Commands()


class StartAdventure(Command):
    adventure: Name | None = None
    # Left out of the journal's record of the command: the table keeps it once, as a document.
    document: Json | None = Field(None, exclude=True)
    directed: Flag = False


class TakePart(Command):
    name: Name | None = None
    seat: Name | None = None


class SetScene(Command):
    scene: Id | None = None


class EndFight(Command):
    how: Annotated[Literal["won", "fled", "survived", "lost"], AnyCase]


class Reinforce(Command):
    wave: Amount | None = None


class HandOut(Command):
    who: Name | None = None


@COMMANDS.add(host=True)
def start_adventure(game: Game[Any], play: Play[Any], command: StartAdventure) -> None:
    """Start a bundled `adventure` by its id, or a `document`. After an ending, it is a sequel."""
    state = play.state
    earlier = AdventureRun(game, state, play.documents) if state.story else None
    if earlier and earlier.story.at and not earlier.ending:
        play.bar(f'"{earlier.adventure.title}" is still being played.')
    adventure = _adventure_in(game, command)
    luggage = _carry_over(earlier, play) if earlier and earlier.ending else []
    if adventure.homebrew:
        told = len(play.events)
        send(game, play, {**adventure.homebrew, "do": "homebrew"})
        # It is part of the adventure, and no news to anyone.
        del play.events[told:]
    body = as_document(adventure)
    key = f"adventure-{sha256(body.encode()).hexdigest()[:16]}"
    play.new_documents[key] = body
    directed = command.directed or not play.seat.is_gm
    state.story = Story(adventure=key, directed=directed, luggage=luggage)
    play.tell("story_began", title=adventure.title, pitch=adventure.pitch)


def _carry_over(earlier: AdventureRun, play: Play[Any]) -> list[Luggage]:
    """Take the survivors into a sequel. Of those who must leave gear, tell what they keep."""
    before = {who.name: _gear(who) for who in earlier.party}
    for step in earlier.know.sequel(play.state):
        send(earlier.game, play, step)
    play.state.title = play.state.objective = ""
    luggage = []
    for who in earlier.party:
        kept = _gear(who)
        if left := tuple((Counter(before[who.name]) - Counter(kept)).elements()):
            luggage.append(Luggage(who.name, kept, left))
            play.tell("story_packed", who, kept=", ".join(kept) or "nothing", left=", ".join(left))
    return luggage


def _gear(who: Character) -> tuple[str, ...]:
    return tuple(item.name for item in getattr(who, "items", ()))


def _adventure_in(game: Game[Any], command: StartAdventure) -> Adventure:
    if (command.adventure is None) == (command.document is None):
        raise Refusal("bad_command", 'Give either the id of an "adventure" or a "document".')
    if command.adventure:
        adventure = bundled(command.adventure)
    else:
        adventure = checked(Adventure, command.document)
    if adventure.game != game.id:
        raise Refusal("bad_command", f'"{adventure.title}" is not written for {game.title}.')
    if command.document is not None and (found := review(game, adventure)):
        raise Refusal("bad_command", " ".join(each.message for each in found[:MOST_FAULTS_TOLD]))
    return adventure


@COMMANDS.add()
def leave_adventure(game: Game[Any], play: Play[Any], command: Command) -> None:
    """Put the script down, and play on from where things stand."""
    AdventureRun(game, play.state, play.documents)
    play.state.story = None
    play.tell("story_left")


@COMMANDS.add(players=("name",))
def take_part(game: Game[Any], play: Play[Any], command: TakePart) -> None:
    """Add one of the adventure's cast, or with no `name` the next; the GM may give a `seat` id."""
    run = AdventureRun(game, play.state, play.documents)
    seat = command.seat if play.seat.is_gm else play.seat.id
    if command.seat and command.seat not in (each.id for each in play.seats):
        raise Refusal("unknown_name", f'No seat here has the id "{command.seat}".')
    parts = run.free_parts
    if command.name:
        names = [each["name"] for each in run.adventure.cast]
        parts = [each for each in run.adventure.cast if fold(each["name"]) == fold(command.name)]
        if not parts:
            hint = did_you_mean(command.name, names) or f" The parts are {listed(names)}."
            raise Refusal("unknown_name", f'There is no part "{command.name}".{hint}')
    replacing = seat is not None and any(each.seat == seat for each in run.pcs)
    send(game, play, entrance(parts[0]) if parts else {"do": "add_ready_made"})
    newcomer = play.state.cast[-1]
    newcomer.seat = seat
    if replacing and run.story.at:
        play.tell("story_understudy", newcomer)


@COMMANDS.add()
def set_scene(game: Game[Any], play: Play[Any], command: SetScene) -> None:
    """Set up a scene or ending: its text, people, foes and calls. By default, the next one."""
    runner = SceneRunner(game, play)
    story, adventure = runner.story, runner.adventure
    name = command.scene or story.next or (runner.scene.way_on if story.at else adventure.opening)
    if not name:
        raise Refusal("against_rules", 'The story has not led anywhere yet. Name a "scene".')
    if name not in adventure.scenes and not adventure.ending(name):
        hint = did_you_mean(name, [*adventure.scenes, *adventure.endings])
        raise Refusal("unknown_name", f'There is no scene or ending "{name}".{hint}')
    runner.set_up(name)


@COMMANDS.add()
def end_fight(game: Game[Any], play: Play[Any], command: EndFight) -> None:
    """Say how the scene's fight ended, with all that the adventure makes of that."""
    runner = SceneRunner(game, play)
    if not runner.fighting:
        raise Refusal("against_rules", "There is no fight to end.")
    runner.end_fight(command.how)


@COMMANDS.add()
def reinforce(game: Game[Any], play: Play[Any], command: Reinforce) -> None:
    """Bring on that `wave` of the scene, or the next that noise would draw, or a straggler."""
    runner = SceneRunner(game, play)
    waiting = dict(runner.waves)
    drawn = (key for key, wave in waiting.items() if wave.turn is None)
    key = runner.key("wave", command.wave - 1) if command.wave else next(drawn, "")
    if key in waiting:
        runner.story.spent.append(key)
        runner.perform(waiting[key])
        runner.bring_on(waiting[key].foes, foes=True)
    elif runner.know.STRAGGLER and not command.wave:
        runner.story.spent.append(runner.straggler_key)
        play.tell("story_straggler")
        runner.bring_on([runner.know.STRAGGLER], foes=True)
    else:
        raise Refusal("against_rules", "This scene has no such reinforcements left.")


@COMMANDS.add()
def hand_out(game: Game[Any], play: Play[Any], command: HandOut) -> None:
    """Give out what there is to find in the scene: to `who`, or to those who carry least."""
    runner = SceneRunner(game, play)
    if not runner.finds:
        raise Refusal("against_rules", "There is nothing left to find here.")
    runner.hand_out(
        runner.finds, play.find(command.who, runner.state.cast) if command.who else None
    )


@COMMANDS.add(players=("who",))
def play_up(game: Game[Any], play: Play[Any], command: About) -> None:
    """Give in to a weakness, where the scene has a chance to, and earn the point."""
    runner = SceneRunner(game, play)
    who = play.find(command.who, runner.state.cast)
    chance, weakness = runner.scene.weakness, runner.know.weakness(who)
    if not (runner.story.directed or play.seat.is_gm):
        raise Refusal("not_allowed", "At this table, the GM awards the points for weaknesses.")
    key = runner.key("weakness", who.name)
    if (
        not (chance and weakness)
        or key in runner.story.spent
        or runner.fighting
        or runner.story.next
    ):
        raise Refusal("against_rules", f"{who.name} has no chance to play up a weakness just now.")
    runner.story.spent.append(key)
    play.tell("story_played_up", who, weakness=weakness[0])
    runner.attempt(weakness[1])
    runner.apply(chance, who, None)
