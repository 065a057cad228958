"""What the town does as a shift ends, and as the next begins."""

from spookshow.engine.play import Play
from spookshow.games.pumpkin.state import Town
from spookshow.games.pumpkin.town.happenings import befall
from spookshow.games.pumpkin.town.telling import Occasion, remark
from spookshow.games.pumpkin.town.where import gazetteer, is_abroad, monster, people_at


def end_shift(play: Play[Town]) -> None:
    """What lasts for a shift wears off, and monsters' hexes catch someone of the town."""
    town, life = play.state, play.state.live()
    kept = ("evening", "test") if town.shift == "dusk" else ()
    own = (who.lived.effects for who in town.monsters if who.lived)
    for effects in (*own, *life.on_people.values(), *life.on_places.values()):
        effects[:] = [each for each in effects if each.lasts in kept]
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
