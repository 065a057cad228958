"""The commands that play an adventure."""

from collections import Counter
from typing import Annotated, Any

from pydantic import Field

from spookshow.adventures.format.checks import entrance, review
from spookshow.adventures.format.loading import as_document, bundled, from_document
from spookshow.adventures.format.model import Adventure, Id
from spookshow.adventures.format.shapes import model_for, without_idle_sections
from spookshow.adventures.running.run import AdventureRun
from spookshow.adventures.running.scene_runner import SceneRunner, send
from spookshow.engine.command import About, Command, Json, Rules
from spookshow.engine.faults import MOST_FAULTS_TOLD, checked
from spookshow.engine.fields import LONGEST_NAME, Amount, AnyCase, Flag, Name
from spookshow.engine.game import Game
from spookshow.engine.game_support.directing import FightEnd
from spookshow.engine.names import did_you_mean, keyword, listed, spelling
from spookshow.engine.play import GM_ONLY, Play
from spookshow.engine.refusal import Refusal
from spookshow.engine.state import State
from spookshow.engine.story import Luggage, Story, document_key

rules = Rules[State]()


class StartAdventure(Command):
    adventure: Name | None = None
    # Left out of the journal's record of the command: the table keeps it once, as a document.
    document: Json | None = Field(None, exclude=True)
    directed: Flag = False
    afresh: Flag = False


class TakePart(Command):
    name: Name | None = None
    seat: Name | None = None


class SetScene(Command):
    scene: Id | None = None


class EndFight(Command):
    how: Annotated[FightEnd, AnyCase]


class Reinforce(Command):
    wave: Amount | None = None


class HandOut(Command):
    who: Name | None = None


def starting(adventure: Adventure, *, directed: bool = False) -> Json:
    """The command that starts it."""
    document = adventure.model_dump(mode="json", exclude_unset=True)
    return {"do": "start_adventure", "document": document, "directed": directed}


@rules.command("start_adventure", host=True)
def start_adventure(play: Play[State], command: StartAdventure) -> None:
    """Start a bundled `adventure` by its id, or a `document`. After an ending, it is a sequel.

    One that was set aside is taken up again, unless it is to start `afresh`.
    """
    state = play.state
    earlier = SceneRunner(play) if state.story else None
    if earlier and earlier.story.at and not earlier.ending:
        play.bar(f'"{earlier.adventure.title}" is still being played.')
    directed = command.directed or not play.seat.is_gm
    adventure = _adventure_in(play.game, command, directed=directed)
    body = as_document(adventure)
    aside, state.set_aside = state.set_aside, None
    if aside and not command.afresh and _is_unfinished(aside, from_document(body), play):
        state.story = aside
        SceneRunner(play).take_up_again()
        return
    luggage = _carry_over(earlier, play) if earlier and earlier.ending else []
    if adventure.homebrew:
        told = len(play.events)
        send(play, {**adventure.homebrew, "do": "homebrew"})
        # It is part of the adventure, and no news to anyone.
        del play.events[told:]
    key = document_key(body)
    play.new_documents[key] = body
    state.story = Story(adventure=key, directed=directed, luggage=luggage)
    state.gallery.set_scene(adventure.backdrop)
    play.tell("story_began", title=adventure.title, pitch=adventure.pitch)


def _is_unfinished(story: Story, adventure: Adventure, play: Play[State]) -> bool:
    kept = from_document(play.documents[story.adventure])
    as_written = kept.model_dump(exclude={"scenes": set(story.drawn_cards)})
    return as_written == adventure.model_dump() and story.at in kept.scenes


def _carry_over(earlier: AdventureRun, play: Play[State]) -> list[Luggage]:
    """Take the survivors into a sequel. Of those who must leave gear, tell what they keep."""
    before = {who.name: tuple(earlier.support.carried(who)) for who in earlier.party}
    play.state.carry_flags()
    for step in earlier.support.sequel(play.state):
        send(play, step)
    play.state.title = play.state.objective = ""
    if play.state.scene > 1:
        play.state.scene = 1
        play.tell("story_sequel")
    for who in earlier.party:
        who.new_in = 0
    luggage = []
    for who in earlier.party:
        kept = tuple(earlier.support.carried(who))
        if left := tuple((Counter(before[who.name]) - Counter(kept)).elements()):
            luggage.append(Luggage(who.name, kept, left))
            play.tell("story_packed", who, kept=", ".join(kept) or "nothing", left=", ".join(left))
    return luggage


def _adventure_in(game: Game[Any], command: StartAdventure, *, directed: bool) -> Adventure:
    if (command.adventure is None) == (command.document is None):
        raise Refusal("bad_command", 'Give either the id of an "adventure" or a "document".')
    if command.adventure:
        adventure = bundled(command.adventure)
    else:
        document = without_idle_sections(game, command.document or {})
        # One for another game is told so, whatever homebrew it has.
        own = keyword(str(document.get("game"))[:LONGEST_NAME]) == game.id
        adventure = checked(model_for(game) if own else Adventure, document)
    if adventure.game != game.id:
        raise Refusal("bad_command", f'"{adventure.title}" is not written for {game.title}.')
    if command.document is not None and (found := review(game, adventure, directed=directed)):
        raise Refusal("bad_command", " ".join(each.message for each in found[:MOST_FAULTS_TOLD]))
    return adventure


@rules.command("leave_adventure")
def leave_adventure(play: Play[State], command: Command) -> None:
    """Set the script aside, and play on from where things stand."""
    play.state.story, play.state.set_aside = None, SceneRunner(play).story
    play.tell("story_left")


@rules.command("resume_adventure")
def resume_adventure(play: Play[State], command: Command) -> None:
    """Go back to the script that was set aside, or that waits while the GM runs their own scene."""
    state = play.state
    if not (state.story.waits if state.story else state.set_aside):
        raise Refusal("against_rules", "No script is waiting to be taken up again.")
    state.story, state.set_aside = state.story or state.set_aside, None
    SceneRunner(play).take_up_again()


@rules.command("abandon_adventure")
def abandon_adventure(play: Play[State], command: Command) -> None:
    """Forget the script that was set aside, with all its progress."""
    aside, play.state.set_aside = play.state.set_aside, None
    if aside is None:
        raise Refusal("against_rules", "No script has been set aside.")
    play.tell(
        "story_abandoned", to=GM_ONLY, title=from_document(play.documents[aside.adventure]).title
    )


@rules.command("take_part", players=("name",))
def take_part(play: Play[State], command: TakePart) -> None:
    """Add one of the adventure's cast, or with no `name` the next; the GM may give a `seat` id."""
    run = SceneRunner(play)
    seat = command.seat if play.seat.is_gm else play.seat.id
    if command.seat and command.seat not in (each.id for each in play.seats):
        raise Refusal("unknown_name", f'No seat here has the id "{command.seat}".')
    parts = run.free_parts
    if command.name:
        names = [each["name"] for each in run.adventure.cast]
        parts = [
            each for each in run.adventure.cast if each["name"] == spelling(command.name, names)
        ]
        if not parts:
            hint = did_you_mean(command.name, names) or f" The parts are {listed(names)}."
            raise Refusal("unknown_name", f'There is no part "{command.name}".{hint}')
        if run.holder_of(parts[0]["name"]):
            raise Refusal("name_taken", f'The part of "{parts[0]["name"]}" is taken. Pick another.')
    replacing = seat is not None and any(each.seat == seat for each in run.pcs)
    send(play, entrance(parts[0]) if parts else {"do": "add_ready_made"})
    newcomer = play.state.cast[-1]
    run.story.forget_alias(newcomer.name)
    play.seat_newcomer(newcomer, seat)
    if replacing and run.story.at:
        play.tell("story_understudy", newcomer)


@rules.command("fill_party", players=())
def fill_party(play: Play[State], command: Command) -> None:
    """Take the next parts, until the party is of the size that suits a lone player."""
    run = SceneRunner(play)
    if not run.short_by:
        raise Refusal("against_rules", "The party is large enough, or the film has begun.")
    for _ in range(run.short_by):
        take_part(play, TakePart(do="take_part"))


@rules.command("set_scene")
def set_scene(play: Play[State], command: SetScene) -> None:
    """Set up a scene or ending: its text, people, foes and calls. By default, the next one."""
    runner = SceneRunner(play)
    story, adventure = runner.story, runner.adventure
    name = (
        command.scene
        or story.next
        or (adventure.way_on(story.at) if story.at else adventure.opening)
    )
    if not name:
        raise Refusal("against_rules", 'The story has not led anywhere yet. Name a "scene".')
    if name not in adventure.scenes and not adventure.ending(name):
        hint = did_you_mean(name, [*adventure.scenes, *adventure.endings])
        raise Refusal("unknown_name", f'There is no scene or ending "{name}".{hint}')
    if name in story.unattended and name in adventure.scenes and not command.scene:
        # The Director never goes round a second time unless a player asks it to.
        story.next, story.again, story.votes = "", name, {}
        play.tell("story_circles", title=adventure.scenes[name].title)
    else:
        runner.set_up(name)


@rules.command("end_fight")
def end_fight(play: Play[State], command: EndFight) -> None:
    """Say how the scene's fight ended, with all that the adventure makes of that."""
    runner = SceneRunner(play)
    if not runner.fighting:
        raise Refusal("against_rules", "There is no fight to end.")
    runner.end_fight(command.how)


@rules.command("reinforce")
def reinforce(play: Play[State], command: Reinforce) -> None:
    """Bring on that `wave` of the scene, or the next that noise would draw, or a straggler."""
    runner = SceneRunner(play)
    waiting = runner.waves
    number = command.wave or next((n for n, wave in waiting.items() if wave.turn is None), 0)
    if wave := waiting.get(number):
        runner.spend(runner.wave_key(number))
        runner.perform(wave)
        runner.bring_on(wave.foes, foes=True)
    elif runner.directing.straggler and not command.wave:
        runner.spend(runner.straggler_key)
        play.tell("story_straggler")
        runner.bring_on([runner.directing.straggler], foes=True)
    else:
        raise Refusal("against_rules", "This scene has no such reinforcements left.")


@rules.command("hand_out")
def hand_out(play: Play[State], command: HandOut) -> None:
    """Give out what there is to find in the scene: to `who`, or to those who carry least."""
    runner = SceneRunner(play)
    if not runner.finds:
        raise Refusal("against_rules", "There is nothing left to find here.")
    runner.hand_out(
        runner.finds, play.find(command.who, runner.state.cast) if command.who else None
    )


@rules.command("play_up", players=("who",))
def play_up(play: Play[State], command: About) -> None:
    """Give in to a weakness, where the scene has a chance to, and earn the point."""
    runner = SceneRunner(play)
    who = play.find(command.who, runner.state.cast)
    chance, weakness = runner.temptation, who.role == "pc" and runner.support.weakness(who)
    if not (runner.story.directed or play.seat.is_gm):
        raise Refusal("not_allowed", "At this table, the GM awards the points for weaknesses.")
    key = runner.weakness_key(who)
    if not (chance and weakness) or runner.is_spent(key) or runner.story.next:
        raise Refusal("against_rules", f"{who.name} has no chance to play up a weakness just now.")
    runner.spend(key)
    play.tell("story_played_up", who, weakness=weakness.text)
    runner.attempt(weakness.reward)
    if chance.then:
        runner.perform(chance.then, who)
    runner.apply(chance, who, None)
