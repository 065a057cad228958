"""Games that use everything that a save must carry, and what can be seen of one."""

import json
import time
from random import Random

from typer.testing import CliRunner

from spookshow.cli import build_app
from spookshow.engine.seat import GM
from tests.samples import samples_of

SHEET = {"do": "add_ready_made"}
ADVENTURE = {
    "format": 1,
    "type": "adventure",
    "title": "The Long Corridor",
    "pitch": "It has a door at each end.",
    "scenes": {
        "corridor": {
            "title": "The Corridor",
            "text": "Something squeaks.",
            "notes": "It is a shoe.",
            "choices": [{"label": "Walk on", "go": "porch", "set": "brave"}],
        },
        "porch": {
            "title": "The Porch",
            "text": "The night air smells of popcorn.",
            "choices": [{"label": "Go home", "go": "home"}],
        },
    },
    "endings": {"home": {"title": "Home", "text": "You lock the door.", "result": "win"}},
}


def play_everything(rooms, game):
    """A room, left paused and with something to redo, and its tokens by seat id."""
    room, keys = rooms.create(game)
    table, tokens, chance = room.table, {GM.id: keys["token"]}, Random(game)
    for name in ("Pip 🤡", "Gone", "Zoë Núñez"):
        seat, tokens[seat.id] = room.join(name)
        table.submit(SHEET | {"name": name}, seat)
    room.remove(room.seat("seat-2"))
    del tokens["seat-2"]
    room.lock(True)

    for command in (
        {
            "do": "start_adventure",
            "document": ADVENTURE | {"game": game, "cast": [samples_of(game).UNDERSTUDY]},
        },
        {"do": "set_scene"},
        *samples_of(game).SAVED,
        {"do": "settings", "real_dice": True},
        {"do": "note", "text": "The mayor did it."},
        {"do": "whisper", "to": "seat-1", "text": "Look behind you."},
        {"do": "roll", "expression": "2d6+3", "secret": True},
        {"do": "undo"},
        {"do": "redo"},
    ):
        table.submit(command)
    room.submit({"do": "roll", "expression": "d20"}, key="once")
    for _ in range(20):
        who = chance.choice([None, *(each.name for each in table.state.cast)])
        if offers := table.offers(GM, who):
            table.answer(chance.choice(offers).command)
    table.submit({"do": "undo"})
    table.submit({"do": "undo"})
    room.submit({"do": "x_card"}, room.seat("seat-3"), key="the-card")
    return room, tokens


def all_there_is(table):
    """Every seat's events, and every state that redo and undo reach. Wording may change."""
    seen = {
        "seats": [[seat.id, seat.name, seat.host] for seat in table.seats],
        "locked": table.journal.locked(),
        "paused": table.last.paused,
        "documents": dict(table.journal.documents),
        "logs": {seat.id: [_bare(each) for each in table.log(seat)] for seat in (GM, *table.seats)},
    }
    for way in ("redo", "undo"):
        seen[way] = [json.loads(table.frozen)]
        while table.answer({"do": way})["ok"]:
            seen[way].append(json.loads(table.frozen))
    return seen


def _bare(event):
    faces = [each["faces"] for each in event["sums"]]
    return [*(event[key] for key in ("id", "kind", "who", "target", "facts", "undone")), faces]


def run(folder, *words, exit_code=0):
    """What a `spookshow` command prints about that data folder."""
    result = CliRunner().invoke(build_app(), [*map(str, words), "--data", str(folder)])
    assert result.exit_code == exit_code, (result.output, result.exception)
    return result.output


def big_sheet(number):
    """A Pumpkin Town character with 100 tagged items, which do not compress away."""
    chance = Random(number)

    def word():
        return chance.randbytes(30).hex()

    items = [{"name": word(), "tags": [word() for _ in range(4)]} for _ in range(100)]
    return {"do": "add_character", "name": f"Hoarder {number}", "items": items}


def until(comes_true):
    """What it gives, once that is something."""
    deadline = time.monotonic() + 60
    while not (found := comes_true()):
        assert time.monotonic() < deadline, "it never did"
        time.sleep(0.02)
    return found
