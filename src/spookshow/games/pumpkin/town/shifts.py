"""What the town does as a shift ends, and as the next begins."""

from msgspec.structs import replace

from spookshow.engine.play import Play
from spookshow.games.pumpkin.state import Town
from spookshow.games.pumpkin.town.happenings import befall
from spookshow.games.pumpkin.town.life import Lasting
from spookshow.games.pumpkin.town.telling import Occasion, remark
from spookshow.games.pumpkin.town.where import gazetteer, is_abroad, monster, people_at

# What is left of an effect once each shift has ended. The others wear off.
_OUTLASTS: dict[str, dict[Lasting, Lasting]] = {
    "dusk": {"test": "test", "evening": "evening"},
    "night": {"test": "test", "tomorrow": "shift"},
}


def end_shift(play: Play[Town]) -> None:
    town, life = play.state, play.state.live()
    kept = _OUTLASTS[town.shift]
    own = (who.lived.effects for who in town.monsters if who.lived)
    for effects in (*own, *life.on_people.values(), *life.on_places.values()):
        effects[:] = [
            replace(each, lasts=kept[each.lasts]) for each in effects if each.lasts in kept
        ]
    spring_traps(play)


def spring_traps(play: Play[Town]) -> None:
    """Each hex that a monster has laid catches someone of the town, and is spent."""
    town, life = play.state, play.state.live()
    laid, life.hexes = life.hexes, [each for each in life.hexes if not each.by]
    for each in laid:
        who, spell = monster(town, each.by), gazetteer(town).spells.get(each.spell)
        if who and spell and spell.catches and (people := people_at(town, each.place)):
            play.tell("hex_caught", who, spell=spell.name)
            befall(play, who, spell.catches, play.dice.pick([*people]))


def begin_shift(play: Play[Town]) -> None:
    town = play.state
    for life in (who.lived for who in town.monsters if who.lived):
        life.troubles = 0
        if town.shift == "dusk":
            life.done = []
    if town.shift == "dusk":
        town.live().dispelled = []
    announce(play, town.shift)


def announce(play: Play[Town], occasion: str) -> None:
    """One of the town's lines for Dusk, Night or the Pumpkinus."""
    town = play.state
    if is_abroad(town) and town.pcs:
        remark(play, getattr(gazetteer(town).lines, occasion), Occasion(play.dice.pick(town.pcs)))
