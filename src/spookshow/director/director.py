"""The Director: from how things stand, the GM's next command. It remembers nothing itself."""

from collections import Counter
from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from spookshow.adventures.running.ballot import count_votes
from spookshow.adventures.running.run import AdventureRun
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
MOST_STEPS = 20_000


class Stalled(RuntimeError):
    """The story waits for something that will never happen, or goes round without end."""


class Waiting(NamedTuple):
    """For these seats, by id: to vote, or else to play these characters."""

    seats: list[str]
    characters: Sequence[Character] = ()


# A command for the GM's seat to send, or whom the story waits for.
Step = Json | Waiting


def next_step(
    run: AdventureRun, seats: Sequence[Seat], chance: Random, absent: Collection[str] = ()
) -> Step:
    """Seats that are `absent` are not waited for: the Director plays their characters."""
    step = _due(run, seats, chance, absent)
    if not isinstance(step, Waiting) or not step.characters:
        return step
    present = {seat.id for seat in seats if seat.id not in absent}
    for who in step.characters:
        if who.seat not in present and (move := move_for(run, who, chance)):
            return move
    return Waiting(
        [*dict.fromkeys(each.seat for each in step.characters if each.seat)], step.characters
    )


def _due(run: AdventureRun, seats: Sequence[Seat], chance: Random, absent: Collection[str]) -> Step:
    story, support = run.story, run.support
    if run.ending or not story.directed:
        return Waiting([])
    if called := support.called(run.state):
        return Waiting([], called)
    if story.again:
        upkeep = run.directing.upkeep(run.state, ambush_waits=False)
        # Whether to go round again is never decided without anyone.
        spared = absent if story.votes else ()
        return upkeep or _replacement(run, seats) or _decide(run, seats, chance, spared)
    if story.next:
        return _move_on(run, seats)
    if not (run.pcs if story.at else run.party):
        return Waiting([seat.id for seat in seats])
    if open_play := run.directing.open_play(run.state):
        if open_play == "on":
            return _open_play(run, chance)
        if run.scene.way_on and not run.scene.choices:
            return {"do": "set_scene"}
    if run.fighting:
        return _fight(run, seats, chance)
    return (story.at and _quiet(run, seats)) or _decide(run, seats, chance, absent)


def _open_play(run: AdventureRun, chance: Random) -> Step:
    directing, state = run.directing, run.state
    if upkeep := directing.upkeep(state, ambush_waits=False):
        return upkeep
    awaited = directing.awaited_in_open_play(state)
    return Waiting([], awaited) if awaited else directing.open_step(state, chance)


def _move_on(run: AdventureRun, seats: Sequence[Seat]) -> Json:
    adventure, lost = run.adventure, run.scene.fight.lost
    ending = adventure.ending(run.story.next)
    if ending is None:
        return _replacement(run, seats) or {"do": "set_scene"}
    # An ending that was written for survivors is not read over corpses.
    for_the_dead = ending.result == "loss" or (lost and lost.go == run.story.next)
    if run.party or for_the_dead:
        return {"do": "set_scene"}
    return _last_chance(run, seats) or {"do": "set_scene", "scene": adventure.wipeout_id}


def _replacement(run: AdventureRun, seats: Sequence[Seat]) -> Json | None:
    out = run.story.out
    playing = Counter(
        who.seat
        for who in run.party
        if not (out.get(who.name, 0) >= LONGEST_ABSENCE and run.directing.may_be_replaced(who))
    )
    voters, size = run.voters(seats), run.directing.party_size
    # A lone player's party is kept up as several players' would be, for the same danger.
    is_kept_up = len(voters) == 1 and len(run.pcs) >= size and run.adventure.format > 1
    bereft = (seat.id for seat in voters if playing[seat.id] < (size if is_kept_up else 1))
    seat = next(bereft, None) if run.story.at else None
    return {"do": "take_part", "seat": seat} if seat else None


def _last_chance(run: AdventureRun, seats: Sequence[Seat]) -> Json | None:
    return _replacement(run, seats) if len(run.pcs) < SMALLEST_WIPEOUT else None


def _wave(run: AdventureRun, turn: int | None) -> Json | None:
    """A wave whose turn has come or, with no `turn`, any that has one."""
    for number, wave in run.waves.items():
        if wave.turn and (turn is None or wave.turn <= turn):
            return {"do": "reinforce", "wave": number}
    return None


def _is_drawn(run: AdventureRun) -> bool:
    return any(wave.turn is None for wave in run.waves.values())


def _fight(run: AdventureRun, seats: Sequence[Seat], chance: Random) -> Step:
    support, directing = run.support, run.directing
    state, fight = run.state, run.scene.fight
    turn = directing.turn(state)
    if not support.foes(state):
        return _wave(run, None) or {"do": "end_fight", "how": "won"}
    how = directing.fight_end(state)
    if how == "lost" and not fight.lost and (rescue := _last_chance(run, seats)):
        return rescue
    if not how and fight.survived and turn > fight.survived.turns:
        how = "survived"
    elif not how and not fight.survived and turn > LONGEST_FIGHT:
        how = "fled"
    if how:
        return {"do": "end_fight", "how": how}
    straggler = directing.straggler and not run.is_spent(run.straggler_key)
    if turn > 1 and directing.more_coming(state) and (_is_drawn(run) or straggler):
        return {"do": "reinforce"}
    if step := _wave(run, turn) or directing.open_turn(state, chance):
        return step
    if to_act := directing.to_act(state):
        return Waiting([], to_act)
    return directing.close_turn(state, chance)


def _quiet(run: AdventureRun, seats: Sequence[Seat]) -> Json | None:
    directing, state = run.directing, run.state
    if not run.party:
        wipeout = {"do": "set_scene", "scene": run.adventure.wipeout_id}
        return _last_chance(run, seats) or wipeout
    lying_in_wait = _is_drawn(run) and not run.scene.foes
    if lying_in_wait and directing.more_coming(state):
        return {"do": "reinforce"}
    return (
        directing.upkeep(state, ambush_waits=lying_in_wait)
        or _replacement(run, seats)
        or (None if run.scene.foes else _wave(run, None))
        or ({"do": "hand_out"} if run.finds else None)
    )


def _decide(
    run: AdventureRun, seats: Sequence[Seat], chance: Random, absent: Collection[str]
) -> Step:
    if not (run.story.votes or absent) and (voters := run.voters(seats)):
        return Waiting([seat.id for seat in voters])
    options = run.options()
    count = count_votes(run, seats, absent, options)
    if count.awaited:
        return Waiting([seat.id for seat in count.awaited])
    label = chance.choice(count.leaders)
    choice = next(choice for _, choice in options if choice.label == label)
    names = {vote.who for vote in run.story.votes.values() if vote.choice == label}
    volunteers = [each for each in run.active if each.name in names]
    chance.shuffle(volunteers)
    who = run.best_for(choice, volunteers)
    return {"do": "choose", "choice": label} | ({"who": who.name} if who else {})
