"""The Director: from how things stand, the GM's next command. It remembers nothing itself."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from spookshow.adventures.ballot import count_votes
from spookshow.adventures.feature import Feature
from spookshow.director.players import move_for
from spookshow.engine.command import Json
from spookshow.engine.seat import Seat
from spookshow.engine.state import Character

# After this many turns, the foes lose interest.
LONGEST_FIGHT = 15
# Someone out of action at the start of this many scenes running is replaced.
LONGEST_ABSENCE = 2
# Until this many have had a part, even the last one down is replaced.
SMALLEST_WIPEOUT = 3


class Waiting(NamedTuple):
    """For these seats, by id: to vote, or else to play these characters."""

    seats: list[str]
    characters: Sequence[Character] = ()


def direct(
    feature: Feature, seats: Sequence[Seat], chance: Random, absent: Collection[str] = ()
) -> Json | Waiting:
    """Seats that are `absent` are not waited for: the Director plays their characters."""
    step = _next_step(feature, seats, chance, absent)
    if not isinstance(step, Waiting) or not step.characters:
        return step
    present = {seat.id for seat in seats if seat.id not in absent}
    for who in step.characters:
        if who.seat not in present and (move := move_for(feature, who, chance)):
            return move
    return Waiting(
        [*dict.fromkeys(each.seat for each in step.characters if each.seat)], step.characters
    )


def _next_step(
    feature: Feature, seats: Sequence[Seat], chance: Random, absent: Collection[str]
) -> Json | Waiting:
    story, know = feature.story, feature.know
    if feature.ending or not story.directed:
        return Waiting([])
    if called := know.called(feature.state):
        return Waiting([], called)
    if story.next:
        return _move_on(feature, seats)
    if not story.at and not feature.party:
        return Waiting([seat.id for seat in seats])
    if feature.fighting:
        return _fight(feature, seats, chance)
    return (story.at and _quiet(feature, seats)) or _decide(feature, seats, chance, absent)


def _move_on(feature: Feature, seats: Sequence[Seat]) -> Json:
    adventure, lost = feature.adventure, feature.scene.fight.lost
    ending = adventure.ending(feature.story.next)
    if ending is None:
        return _replacement(feature, seats) or {"do": "set_scene"}
    # An ending that was written for survivors is not read over corpses.
    for_the_dead = ending.result == "loss" or (lost and lost.go == feature.story.next)
    return {"do": "set_scene"} | (
        {} if feature.party or for_the_dead else {"scene": adventure.wipeout_id}
    )


def _replacement(feature: Feature, seats: Sequence[Seat]) -> Json | None:
    out = feature.story.out
    playing = {
        who.seat
        for who in feature.party
        if not (out.get(who.name, 0) >= LONGEST_ABSENCE and feature.know.may_be_replaced(who))
    }
    bereft = (seat.id for seat in feature.voters(seats) if seat.id not in playing)
    seat = next(bereft, None) if feature.story.at else None
    return {"do": "take_part", "seat": seat} if seat else None


def _last_chance(feature: Feature, seats: Sequence[Seat]) -> Json | None:
    return _replacement(feature, seats) if len(feature.pcs) < SMALLEST_WIPEOUT else None


def _wave(feature: Feature, turn: int | None) -> Json | None:
    """A wave whose turn has come or, with no `turn`, any that has one."""
    for key, wave in feature.waves:
        if wave.turn and (turn is None or wave.turn <= turn):
            return {"do": "reinforce", "wave": int(key.rpartition("/")[2]) + 1}
    return None


def _is_drawn(feature: Feature) -> bool:
    return any(wave.turn is None for _, wave in feature.waves)


def _fight(feature: Feature, seats: Sequence[Seat], chance: Random) -> Json | Waiting:
    know, state, fight = feature.know, feature.state, feature.scene.fight
    turn = know.turn(state)
    if not know.foes(state):
        return _wave(feature, None) or {"do": "end_fight", "how": "won"}
    how = know.fight_end(state)
    if how == "lost" and not fight.lost and (rescue := _last_chance(feature, seats)):
        return rescue
    if not how and fight.survived and turn > fight.survived.turns:
        how = "survived"
    elif not how and not fight.survived and turn > LONGEST_FIGHT:
        how = "fled"
    if how:
        return {"do": "end_fight", "how": how}
    straggler = know.STRAGGLER and feature.straggler_key not in feature.story.spent
    if turn > 1 and know.more_coming(state) and (_is_drawn(feature) or straggler):
        return {"do": "reinforce"}
    if step := _wave(feature, turn) or know.open_turn(state, chance):
        return step
    if to_act := know.to_act(state):
        return Waiting([], to_act)
    return know.close_turn(state, chance)


def _quiet(feature: Feature, seats: Sequence[Seat]) -> Json | None:
    know, state = feature.know, feature.state
    if not feature.party:
        wipeout = {"do": "set_scene", "scene": feature.adventure.wipeout_id}
        return _last_chance(feature, seats) or wipeout
    lying_in_wait = _is_drawn(feature) and not feature.scene.foes
    if lying_in_wait and know.more_coming(state):
        return {"do": "reinforce"}
    return (
        know.upkeep(state, ambush_waits=lying_in_wait)
        or _replacement(feature, seats)
        or (None if feature.scene.foes else _wave(feature, None))
        or ({"do": "hand_out"} if feature.finds else None)
    )


def _decide(
    feature: Feature, seats: Sequence[Seat], chance: Random, absent: Collection[str]
) -> Json | Waiting:
    count = count_votes(feature, seats, absent)
    if count.awaited:
        return Waiting([seat.id for seat in count.awaited])
    label = chance.choice(count.leaders)
    choice = next(choice for _, choice in feature.options() if choice.label == label)
    names = {vote.who for vote in feature.story.votes.values() if vote.choice == label}
    volunteers = [each for each in feature.active if each.name in names]
    chance.shuffle(volunteers)
    who = feature.best_for(choice, volunteers)
    return {"do": "choose", "choice": label} | ({"who": who.name} if who else {})
