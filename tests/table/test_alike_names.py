"""Tables saved in format 1, when names that differ in a quote, a dash or a blank were different.

The first release made these exports, and no later one could. Each has the seats O'Dell, O’Dell, GM
and one with an invisible name, and such pairs of characters, items, traits, skills and homebrew.
"""

import gzip
from pathlib import Path

import pytest

from spookshow.games import GAME_IDS
from spookshow.table import archive
from spookshow.table.store import Store
from spookshow.table.table import Table
from tests.random_play import Monkey

FIXTURES = Path(__file__).parents[1] / "fixtures" / "alike-names"
MO, OTHER_MO, BLANK = "Mo", "Mo\u200b", "\u200b"
CAST = [MO, OTHER_MO, BLANK, "Jo-Jo", "Jo–Jo", "Ol' Hob", "Ol’ Hob"]


def imported(content):
    return Table.open(archive.restore(Store(), archive.read(content)), seed=1)


def saved(game):
    return imported(gzip.decompress((FIXTURES / f"{game}.json.gz").read_bytes()))


@pytest.fixture(params=GAME_IDS)
def table(request):
    return saved(request.param)


def sheet(table, name):
    return next(each for each in table.view()["cast"] if each["name"] == name)


def test_everyone_is_there_and_can_be_told_apart(table):
    assert [seat.name for seat in table.seats] == ["O'Dell", "O’Dell", "GM", BLANK]
    assert [each["name"] for each in table.view()["cast"]] == CAST
    for name in CAST:
        table.submit({"do": "give", "who": name, "item": f"{name}'s own"})
        assert sheet(table, name)["items"][-1]["name"] == f"{name}'s own"


def test_each_seat_plays_its_own_and_hears_its_own(table):
    for seat, own, other in zip(table.seats, (MO, OTHER_MO), (OTHER_MO, MO), strict=False):
        assert table.answer({"do": "answer", "who": other}, seat)["error"]["code"] == "not_allowed"
        answer = table.offers(seat, own)[0].command
        assert table.submit(answer, seat)["events"][0]["who"] == own
    table.submit({"do": "whisper", "to": "O'Dell", "text": "For the first seat"})
    heard = [
        [each["facts"]["text"] for each in table.log(seat) if each["kind"] == "whispered"]
        for seat in table.seats
    ]
    assert heard == [["For the first seat"], ["For the second seat"], [], []]


def test_alike_items_are_taken_one_by_one(table):
    for item, left in (("ma’s pan", ["ma's pan", BLANK]), (BLANK, ["ma's pan"])):
        table.submit({"do": "take", "who": MO, "item": item})
        assert [each["name"] for each in sheet(table, MO)["items"]] == left


def test_the_names_can_be_mended(table):
    table.submit({"do": "rename", "who": OTHER_MO, "name": "Maureen"}, table.seats[1])
    table.submit({"do": "rename", "who": BLANK, "name": "Nemo"})
    assert [each["name"] for each in table.view()["cast"]][:3] == [MO, "Maureen", "Nemo"]
    assert [call["who"] for call in table.view()["calls"]] == [MO, "Maureen"]


def test_alike_traits_count_apart_and_do_not_lock_the_sheet():
    table = saved("pumpkin")
    traits = sheet(table, MO)["traits"]
    test = {"do": "test", "who": MO, "difficulty": 7, "odds": True}
    assert [table.submit(test | {"traits": [name]})["bonus"] for name in traits] == [1, 3]
    # The GM's form sends the whole sheet back.
    table.submit({"do": "edit", "who": MO, "candy": 9, "traits": traits})
    assert sheet(table, MO)["traits"] == {"Sharp-eyed": 1, "Sharp–eyed": 3}
    table.submit({"do": "edit", "who": MO, "renamed": {"Sharp–eyed": "Keen"}})
    assert sheet(table, MO)["traits"] == {"Sharp-eyed": 1, "Keen": 3}


def test_play_goes_on_and_is_saved_again(table):
    monkey = Monkey(1, leave_out=("x_card",))
    assert sum(table.answer(*monkey.next(table))["ok"] for _ in range(150)) > 40
    assert imported(archive.export(table.journal)).view() == table.view()
