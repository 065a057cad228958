"""An evening of open play: a Dusk and a Night of goes, and then the Pumpkinus."""

from spookshow.engine.command import Command, Rules
from spookshow.engine.names import listed
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.games.pumpkin.rules import clock
from spookshow.games.pumpkin.state import Monster, Town
from spookshow.games.pumpkin.town import drawing, numbers, shifts
from spookshow.games.pumpkin.town.commands.visiting import arrive, may_meet_trouble
from spookshow.games.pumpkin.town.life import Go, Outing
from spookshow.games.pumpkin.town.telling import Occasion, new_passer_by, remark
from spookshow.games.pumpkin.town.where import (
    gazetteer,
    hexes_at,
    in_turn,
    is_below,
    is_enemy,
    is_friend,
    laps_left,
    outing,
    place_of,
    place_title,
    why_shut,
)
from spookshow.games.pumpkin.town.wondering import give_a_question

rules = Rules[Town]()


@rules.command("open_town")
def open_town(play: Play[Town], command: Command) -> None:
    """House rule: give this scene over to the town. With no GM, it lasts until the Pumpkinus."""
    town, life = play.state, play.state.live()
    if story := town.story:
        life.outing = Outing(adventure=story.adventure, visit=len(story.visits))
    drawing.put_away(town)
    new_passer_by(play)
    for who in town.pcs:
        who.live().lap = who.live().troubles = 0
    play.tell("evening_began", evening=town.day)
    shifts.announce(play, town.shift)
    if party := [who for who in town.pcs if who.in_town]:
        arrive(play, party, _meeting_place(play) if town.directed else numbers.START)


def _meeting_place(play: Play[Town]) -> str:
    """Anywhere that is safe and open to all, so that evenings do not all begin alike."""
    places = gazetteer(play.state).places
    safe = (key for key in places if not (is_below(key) or hexes_at(play.state, key)))
    open_to_all = [key for key in safe if not places[key].needs.model_fields_set]
    return play.dice.pick(open_to_all or [numbers.START])


def _begin_go(play: Play[Town], who: Monster, now: Outing) -> None:
    town, places = play.state, gazetteer(play.state).places
    go = now.go = Go(who=who.name)
    who.live().lap, here = now.lap, place_of(town, who)
    town.scene, town.title = town.scene + 1, place_title(town, here)
    goes = numbers.for_party(numbers.GOES_A_SHIFT, len(town.pcs))
    play.tell(
        "go_began",
        who,
        scene=town.scene,
        title=f"{who.name}’s go",
        place=places[here].name,
        shift=town.shift.title(),
        go=min(goes, goes - laps_left(town, now)),
        goes=goes,
        candy=who.candy,
    )
    give_a_question(play, who)
    drawing.follow_on(play)
    if not may_meet_trouble(town, who, go):
        return
    if due := drawing.due_for(town, who):
        at = gazetteer(town).troubles[due[0].trouble].at
        if at and here not in at:
            go.moved = True
            play.tell("sent_for", who)
            arrive(play, [who], at[0])
        drawing.bring_up(play, who, due[0].trouble)
    elif not (is_below(here) and drawing.draw(play, who)):
        elsewhere = drawing.brewing(town, who) - {here}
        brewing = [key for key in places if key in elsewhere and not why_shut(town, who, key)]
        while brewing and len(go.afoot) < numbers.PLACES_AFOOT:
            go.afoot.append(brewing.pop(play.dice.pick(range(len(brewing)))))


def _take_stock(play: Play[Town]) -> None:
    """How everyone stands as the evening ends, and what is not over."""
    town, known = play.state, gazetteer(play.state)
    for who in town.pcs:
        has = [f"{who.candy or 'no'} candy"]
        for feels, one, many in (
            (is_friend, "a friend", "friends"),
            (is_enemy, "an enemy", "enemies"),
        ):
            if names := [each.name for key, each in known.people.items() if feels(who, key)]:
                has.append(f"{one if len(names) == 1 else many} ({', '.join(names)})")
        play.tell("went_home" if who.in_town else "walks_home", who, has=listed(has))
    coming = (known.troubles.get(each.trouble) for each in town.life.due)
    begun = {known.troubles[key].chain for key in town.life.came_up if key in known.troubles}
    if chains := sorted({each.chain for each in coming if each and each.chain} & begun):
        play.tell("to_be_continued", chains=listed(chains))
    remark(play, known.lines.bedtime, Occasion(None))


@rules.command("next_go")
def next_go(play: Play[Town], command: Command) -> None:
    """House rule: in open play with no GM, pass the lead on. The last go ends the shift."""
    town, now = play.state, outing(play.state)
    if not (now and town.directed) or now.over:
        raise Refusal("against_rules", "Goes are taken only in open play with no GM.")
    drawing.put_away(town)
    if now.go:
        new_passer_by(play)
    if all(who.life.lap >= now.lap for who in town.pcs):
        is_shift_over = laps_left(town, now) <= 0
        now.lap += 1
        if is_shift_over and (town.shift == "night" or not town.pcs):
            shifts.spring_traps(play)
            now.go, now.over = None, True
            clock.pumpkinus(play, command)
            _take_stock(play)
            return
        if is_shift_over:
            now.shift_began = now.lap
            clock.next_shift(play, command)
    if who := next((each for each in in_turn(town) if each.life.lap < now.lap), None):
        _begin_go(play, who, now)
