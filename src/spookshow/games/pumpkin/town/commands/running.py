"""The GM's hand on the town: troubles, rumours, passers-by and what people remember."""

from typing import Annotated

from pydantic import Field

from spookshow.cards.card import Word
from spookshow.engine.command import About, Command, Rules
from spookshow.engine.fields import Flag, Name, Whole
from spookshow.engine.play import GM_ONLY, Play
from spookshow.engine.refusal import Refusal
from spookshow.games.pumpkin.state import Monster, Town, find
from spookshow.games.pumpkin.town import drawing, happenings
from spookshow.games.pumpkin.town.commands.settling import at_hand
from spookshow.games.pumpkin.town.goes import allowed
from spookshow.games.pumpkin.town.numbers import MOST_REGARD
from spookshow.games.pumpkin.town.telling import new_passer_by
from spookshow.games.pumpkin.town.where import (
    gazetteer,
    id_of,
    look_up,
    outing,
    place_of,
    trouble_now,
)
from spookshow.games.pumpkin.town.wondering import give_a_question

rules = Rules[Town]()

MOST_FLAGS = 2000


class DrawTrouble(Command):
    trouble: Name | None = None
    who: Name | None = None


class DrawRumour(Command):
    secret: Flag = False


class AboutPerson(Command):
    person: Name


class SetRegard(About, AboutPerson):
    regard: Annotated[Whole, Field(ge=-MOST_REGARD, le=MOST_REGARD)]


class SetFlag(Command):
    flag: Word
    who: Name | None = None
    clear: Flag = False


def _due_here(town: Town, who: Monster) -> list[str]:
    troubles, here = gazetteer(town).troubles, place_of(town, who)
    due = (each.trouble for each in drawing.due_for(town, who))
    return [key for key in due if here in (troubles[key].at or [here])]


@rules.command("draw_trouble")
def draw_trouble(play: Play[Town], command: DrawTrouble) -> None:
    """House rule: bring up that `trouble`, or one that suits the place, for `who` or for anyone."""
    town = play.state
    if town.story and not (town.story.waits or outing(town)):
        raise Refusal(
            "against_rules", "A script is being played. Cut to a scene of your own first."
        )
    titles = {key: each.title for key, each in gazetteer(town).troubles.items()}
    key = id_of(command.trouble, titles, "trouble") if command.trouble else None
    party = [find(play, command.who)] if command.who else town.pcs
    party = [who for who in party if not who.hidden]
    if trouble := trouble_now(town):
        play.bar(f"“{trouble.title}” is not settled yet.")
    awaited = [who for who in party if _due_here(town, who)]
    if not key:
        party = awaited or [who for who in party if drawing.pile(town, who, place_of(town, who))]
    if not party:
        raise Refusal("against_rules", "No trouble is left for them here. Try somewhere else.")
    allowed(play)
    # Whoever has had the least of it.
    least = min(who.life.troubles for who in party)
    who = play.dice.pick([each for each in party if each.life.troubles == least])
    if not town.life.passer_by:
        new_passer_by(play)
    for each in town.pcs:
        give_a_question(play, each)
    if key or awaited:
        drawing.bring_up(play, who, key or _due_here(town, who)[0])
    else:
        drawing.draw(play, who)


@rules.command("drop_trouble")
def drop_trouble(play: Play[Town], command: Command) -> None:
    """House rule: put the trouble at hand away, with nothing coming of it."""
    at_hand(play)
    allowed(play)
    drawing.drop(play)


@rules.command("draw_rumour")
def draw_rumour(play: Play[Town], command: DrawRumour) -> None:
    """House rule: tell a rumour that has not been heard. Only the GM sees a `secret` one."""
    if not happenings.spread_rumour(play, None, secret=command.secret):
        raise Refusal(
            "against_rules", "Every rumour has been heard. Give them something to talk about."
        )


@rules.command("passer_by")
def passer_by(play: Play[Town], command: Command) -> None:
    """House rule: name someone who is going by."""
    allowed(play)
    lines, name = gazetteer(play.state).lines, new_passer_by(play)
    about = ", ".join(play.dice.pick(each) for each in (lines.kinds, lines.errands) if each)
    play.tell("passed_by", name=name, about=about)


@rules.command("set_regard")
def set_regard(play: Play[Town], command: SetRegard) -> None:
    """House rule: set what a `person` thinks of someone, from −5 to 5, with all that follows."""
    who = find(play, command.who)
    key, _ = look_up(command.person, gazetteer(play.state).people, "person")
    play.state.live()
    happenings.sway(play, who, key, command.regard - who.life.regard.get(key, 0))


@rules.command("tell_secret")
def tell_secret(play: Play[Town], command: AboutPerson) -> None:
    """House rule: bring out a `person`'s secret."""
    key, person = look_up(command.person, gazetteer(play.state).people, "person")
    if key in play.state.life.secrets:
        raise Refusal("against_rules", f"{person.name}'s secret is out already.")
    happenings.bring_out(play, key)


@rules.command("set_flag")
def set_flag(play: Play[Town], command: SetFlag) -> None:
    """House rule: have the town remember a `flag`, as `who`'s doing, or `clear` it."""
    name, flags = find(play, command.who).name if command.who else "", play.state.live().flags
    if command.clear:
        flags.pop(command.flag, None)
    elif len(flags) >= MOST_FLAGS:
        raise Refusal("bad_command", f"The town remembers at most {MOST_FLAGS:,} things.")
    else:
        flags[command.flag] = name
    kind = "flag_cleared" if command.clear else "flag_set"
    play.tell(kind, to=GM_ONLY, flag=command.flag.replace("_", " "))
