"""What must hold of every registered game, whatever is sent."""

import json
from collections import Counter
from fractions import Fraction

import pytest

from spookshow import Table
from spookshow.engine.foresight import Foresight
from spookshow.engine.seat import GM, STAGE
from spookshow.games import GAME_IDS, load_game
from tests.random_play import Monkey, copy_of
from tests.samples import samples_of

pytestmark = pytest.mark.usefixtures("third_game")

GAMES = (*GAME_IDS, "pillows")
STEPS = 400
HISTORY = ("undo", "redo", "take_back", "bring_back", "x_card", "wipe", "resume")


def start(game, seed, chance):
    options = load_game(game).rulings.model_json_schema()["properties"]
    table = Table(
        game, {name: chance.choice(each["enum"]) for name, each in options.items()}, seed=seed
    )
    table.add_seat("Ann")
    table.add_seat("Ben")
    return table


def check_odds(table, command, seat, result):
    """`result` is what the command goes on to give."""
    asked = table.answer(command | {"odds": True}, seat)
    if asked["ok"] and result["ok"] and "outcome" in result:
        assert sum(map(Fraction, asked["odds"].values())) == 1, command
        assert result["outcome"] in asked["odds"], command


def check_cast(view):
    cast = {each["name"]: each for each in view["cast"]}
    assert len({name.casefold() for name in cast}) == len(view["cast"])
    for name, member in cast.items():
        assert member.get("hp", 0) <= member.get("max_hp", 0)
        for other in member["engaged"]:
            assert name in cast[other]["engaged"]
    assert all(call["who"] in cast for call in view["calls"])


def play_at_random(game, seed, steps=STEPS):
    monkey = Monkey(seed, leave_out=HISTORY)
    table = start(game, seed, monkey.chance)
    states, accepted = [table.frozen], set()
    for _ in range(steps):
        command, seat = monkey.next(table)
        reloaded, version = copy_of(table, seed), table.version
        result = table.answer(command, seat)
        check_odds(reloaded, command, seat, result)
        assert reloaded.answer(command, seat) == result, command
        json.dumps(result)
        if not result["ok"]:
            assert (table.frozen, table.version) == (states[-1], version), command
            continue
        accepted.add(command["do"])
        assert table.version == version + 1
        assert table.game.freeze(table.game.thaw(table.frozen)) == table.frozen
        check_cast(table.view())
        check_cast(table.view(STAGE))
        states.append(table.frozen)

    for state in reversed(states[:-1]):
        table.submit({"do": "undo"})
        assert table.frozen == state
    assert not table.answer({"do": "undo"})["ok"]
    table = copy_of(table, seed)
    for state in states[1:]:
        table.submit({"do": "redo"})
        assert table.frozen == state
    return accepted


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [1, 2])
def test_refusals_change_nothing_undo_restores_and_reloading_makes_no_difference(game, seed):
    accepted = play_at_random(game, seed)
    assert len(accepted & set(load_game(game).rules)) > len(load_game(game).rules) / 2


@pytest.mark.parametrize("game", GAMES)
def test_every_offer_is_accepted(game):
    monkey = Monkey(5, leave_out=HISTORY)
    table = start(game, 5, monkey.chance)
    tried = Counter()
    for _ in range(150):
        table.answer(*monkey.next(table))
        for seat in table.seats:
            if len(table.state.played_by(seat)) < 2:
                table.answer({"do": "add_ready_made"}, seat)
            offers = [*table.offers(seat)]
            monkey.chance.shuffle(offers)
            # A long list is mostly of a few kinds, so the rare ones go first.
            for offer in sorted(offers, key=lambda each: tried[each.command["do"]])[:2]:
                table.submit(offer.command, seat)
                table.submit({"do": "undo"})
                tried[offer.command["do"]] += 1
    assert tried.total() > 20


@pytest.mark.parametrize("game", GAMES)
def test_every_line_of_an_event_needs_only_the_facts_that_it_has(game):
    monkey = Monkey(9)
    table = start(game, 9, monkey.chance)
    for _ in range(600):
        table.answer(*monkey.next(table))
    events = table.log()
    assert len({event["kind"] for event in events}) > samples_of(game).KINDS_OF_EVENT
    for event in events:
        entry = table.game.wording.events[event["kind"]]
        facts = {key: event[key] for key in ("who", "target") if event[key]} | event["facts"]
        for line in (*entry.lines, *entry.mild):
            assert line.format_map(facts)


@pytest.mark.parametrize("game", [each for each in GAME_IDS if load_game(each).rolls_first])
def test_a_command_that_rolls_first_is_tried_in_place_and_changes_nothing(game):
    table, monkey, tried = Table(game, seed=5), Monkey(5, leave_out=HISTORY), set()
    seats = [GM, table.add_seat("Ann")]
    for _ in range(STEPS):
        table.answer(*monkey.next(table))
        for seat in seats:
            foresight = Foresight(table.game, table.rules, table.state, seat, seats=table.seats)
            for who in table.state.cast[:5]:
                listed = table.game.offers(table.state, who)
                rolls = [each for each in listed if each.command["do"] in table.game.rolls_first]
                tried |= {each.command["do"] for each in foresight.sift(rolls) if each.odds}
        assert table.game.freeze(table.state) == table.frozen
    assert tried == table.game.rolls_first
