"""Words and numbers that a screen must have, as the server draws it."""

import re

import pytest

from spookshow import Refusal, Table
from spookshow.engine.seat import GM
from spookshow.hosting.room import Room
from tests.web.test_frames import Screen, fight


def test_no_number_on_the_gms_sheet_is_blank():
    room, _ = fight()
    for who in ("Ann", "Hobo Clown 1"):
        sheet = Screen(room, GM, dialog="gm_sheet", about=who).draw()["dialog"]
        numbers = dict(
            re.findall(r'>([\w ]+) <input type="number"[^>]* value="(\w*)" data-ch', sheet)
        )
        assert "DF" in numbers
        assert all(numbers.values()), numbers
        assert numbers.get("Offsets used") == ("0" if who == "Ann" else None)


def test_a_move_that_costs_a_level_asks_first():
    room, (ann, _) = fight()
    room.submit({"do": "edit", "who": "Ann", "xp": 10})
    assert 'data-confirm="Ann can level up first.' in Screen(room, ann).draw()["main"]


def test_undo_names_a_sequel_and_not_its_housekeeping():
    room = Room(Table("pumpkin", seed=1))
    for command in ({"do": "add_ready_made"}, {"do": "next_scene"}, {"do": "next_shift"}):
        room.submit(command)
    room.submit({"do": "start_adventure", "adventure": "vote-turnip"})
    assert "Vote Turnip" in Screen(room, GM).draw()["steps"]


def test_a_tap_on_a_call_that_was_undone_does_not_answer_its_successor():
    table = fight()[0].table
    (call,) = table.submit({"do": "call", "who": ["Ann"], "check": "laughter"})["view"]["calls"]
    table.submit({"do": "undo"})
    table.submit({"do": "call", "who": ["Ann"], "check": "freak_out"})
    with pytest.raises(Refusal, match="has gone"):
        table.submit({"do": "answer", "who": "Ann", "call": call["id"]})
