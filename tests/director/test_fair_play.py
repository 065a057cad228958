"""What a table with no GM is held to, and what it is told."""

import pytest

from spookshow.adventures.format.loading import sequels
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import GM
from tests.adventures.showing import CLOWN_CAST, adventure, directed, items, vote, with_gm

CALL = {"difficulty": 5, "reason": "the wall", "traits": ["nimble"], "skills": ["Climb", "magic"]}


def logged(table):
    return str(table.log(GM, 1, table.version))


def test_with_no_gm_a_called_test_takes_only_what_fits():
    table = directed(adventure("pumpkin", calls=[CALL]))
    assert [call["fits"] for call in table.view()["calls"]] == [
        {"traits": [], "skills": ["Hex"]},
        {"traits": ["Nimble"], "skills": ["Climb"]},
    ]
    answer, seat = {"do": "answer", "who": "Bo"}, table.seats[1]
    for unfit in ({"traits": ["Nimble", "Strong"]}, {"skill": "Locks"}):
        with pytest.raises(Refusal, match=r"no use for (Strong|Locks), only"):
            table.submit(answer | unfit, seat)
    table.submit(answer | {"traits": ["Nimble"], "skill": "Climb"}, seat)
    assert "The wall: " in logged(table)
    assert "the wall: " not in logged(table)


def test_a_gm_judges_what_fits():
    table = with_gm(adventure("pumpkin", calls=[CALL]), parts=["Bo"])
    seat = table.add_seat("Bea")
    table.submit({"do": "assign", "who": "Bo", "seat": seat.id})
    table.submit({"do": "answer", "who": "Bo", "traits": ["Strong"]}, seat)
    assert table.view()["calls"] == []


def test_a_vote_is_settled_once_the_last_is_in():
    table = directed(adventure())
    for seat in table.seats:
        assert not table.view()["story"]["settled"]
        table.submit({"do": "vote", "choice": "Go on"}, seat)
    assert table.view()["story"]["settled"]


def test_a_sequel_tells_what_was_kept_and_left():
    document = adventure(extra={"cast": [CLOWN_CAST[0] | {"items": ["teapot", "axe"]}]})
    table = directed(document, parts=["Ada"])
    vote(table, "Go on")
    table.submit({"do": "start_adventure", "document": document}, table.seats[0])
    assert items(table, "Ada") == ["axe"]
    assert table.view()["story"]["luggage"] == [{"who": "Ada", "kept": ["axe"], "left": ["teapot"]}]
    assert "Ada keeps: axe. Left behind: teapot." in logged(table)


def test_an_adventure_brings_its_homebrew_without_a_word():
    table = with_gm(adventure("pumpkin", extra={"items": [{"name": "ladle"}]}))
    assert [each["name"] for each in table.view()["homebrew"]["items"]] == ["ladle"]
    assert "Homebrew" not in logged(table)


def test_a_prequel_is_offered_last(monkeypatch):
    follows = {"one": None, "two": "one", "other": None, "three": "two"}
    feature = {"game": "clowns", "open_play": False}
    shelf = [feature | {"id": k, "title": k, "sequel_to": v} for k, v in follows.items()]
    monkeypatch.setattr("spookshow.adventures.format.loading.catalogue", lambda: shelf)
    assert [each["id"] for each in sequels("clowns", "two")] == ["three", "other", "one"]
