"""No seat can fill the cast, and no table can outgrow what it saves."""

import pytest

from spookshow import Table
from spookshow.engine.fields import (
    LARGEST_CAST_FOR_PLAYERS,
    LONGEST_NAME,
    MOST_CHARACTERS_A_SEAT,
    MOST_ITEMS,
)
from spookshow.games import GAME_IDS
from spookshow.table.table import LARGEST_STATE
from tests.web.manual import DOCS

ADD = {"do": "add_ready_made"}


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_seat_has_only_so_many_characters_however_it_gets_them(game):
    table = Table(game, seed=1)
    pat = table.add_seat("Pat")
    adventure = {"clowns": "last-laugh-motel", "pumpkin": "rent-asunder"}[game]
    table.submit({"do": "start_adventure", "adventure": adventure})
    table.submit(ADD | {"name": "Spare"})
    for number in range(MOST_CHARACTERS_A_SEAT):
        table.submit(ADD | {"name": f"Mo {number}"}, pat)
    handing_over = {"do": "assign", "who": "Spare", "seat": "Pat"}
    for refused in (
        table.answer(ADD, pat),
        table.answer({"do": "take_part"}, pat),
        table.answer({"do": "take_part", "seat": pat.id}),
        table.answer(handing_over),
    ):
        assert f"at most {MOST_CHARACTERS_A_SEAT} characters" in refused["error"]["message"]
    table.submit({"do": "withdraw", "who": "Mo 0"}, pat)
    assert table.answer(handing_over)["ok"]


def test_the_dead_make_room_but_the_last_of_the_cast_is_the_gms():
    table = Table("clowns", seed=1)
    pat = table.add_seat("Pat")
    table.submit({"do": "spawn", "kind": "mime", "count": LARGEST_CAST_FOR_PLAYERS - 20})
    for number in range(20):
        table.submit(ADD | {"name": f"Mo {number}"}, pat)
        table.submit({"do": "harm", "who": f"Mo {number}", "amount": 99})
    assert "Ask the GM" in table.answer(ADD, pat)["error"]["message"]
    assert table.answer(ADD)["ok"]


def test_a_full_table_refuses_more_and_plays_on():
    table = Table("pumpkin", seed=1)
    hoard = [{"name": "sack", "tags": ["x" * LONGEST_NAME] * 20}] * MOST_ITEMS
    sheets = ({"do": "add_character", "name": f"Mo {n}", "items": hoard} for n in range(20))
    refused = next(each for each in map(table.answer, sheets) if not each["ok"])
    assert "at most 2 MiB" in refused["error"]["message"]
    assert LARGEST_STATE * 0.9 < len(table.frozen) <= LARGEST_STATE
    for command in ({"do": "harm", "who": "Mo 0", "amount": 1}, {"do": "remove", "who": "Mo 1"}):
        table.submit(command)
    assert table.answer(next(sheets))["ok"]


def test_the_manual_states_them():
    limits = (DOCS / "hosting.md").read_text(encoding="utf-8")
    assert f"not counting the dead or turned | {MOST_CHARACTERS_A_SEAT} |" in limits
    assert f"players may add to one of up to {LARGEST_CAST_FOR_PLAYERS} |" in limits
    assert f"homebrew | {LARGEST_STATE // 2**20} MiB |" in limits
