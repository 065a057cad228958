"""Names as people type them, in every game."""

import pytest

from spookshow import Table
from spookshow.engine.fields import LONGEST_NAME, with_suffix
from spookshow.engine.names import fold
from spookshow.engine.seat import GM
from spookshow.games import GAME_IDS
from tests.random_play import Monkey

FAMILY = "👩\u200d👩\u200d👧"
PERSIAN = "\u0645\u06cc\u200c\u062e\u0648\u0627\u0647\u0645"
INVISIBLE = ["\u200b", "\u00ad\u2060", "\u3164", "\u2800", "\ufe0f \u200d"]


@pytest.fixture(params=GAME_IDS)
def table(request):
    return Table(request.param, seed=1)


def add(table, name, seat=GM):
    return table.answer({"do": "add_ready_made", "name": name}, seat)


def names(table):
    return [each["name"] for each in table.view()["cast"]]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Mo O’Dell", "mo o'dell"),
        ("“Big” Sal", '"Big" Sal'),
        ("Jo–Jo", "Jo-Jo"),
        ("Mo", "M\u00ado\u200b"),
        ("Zoe\u0308", "ZOË"),
        ("Pip ❤", "Pip\u00a0❤\ufe0f"),
    ],
)
def test_these_are_one_name(table, first, second):
    add(table, first)
    assert add(table, second)["error"]["code"] == "name_taken"
    table.submit({"do": "give", "who": second, "item": f"{first} key"})
    table.submit({"do": "take", "who": second, "item": f"{second} key"})
    table.submit({"do": "remove", "who": second})
    assert names(table) == []


@pytest.mark.parametrize("name", INVISIBLE)
def test_nothing_is_given_an_invisible_name(table, name):
    add(table, "Mo")
    for command in (
        {"do": "add_ready_made", "name": name},
        {"do": "rename", "who": "Mo", "name": name},
        {"do": "give", "who": "Mo", "item": name},
        {"do": "add_condition", "who": "Mo", "condition": name},
        {"do": "homebrew", "items": [{"name": name}]},
    ):
        assert table.answer(command)["error"]["code"] == "bad_command", command


def test_joiners_are_kept_where_they_belong(table):
    for name in (FAMILY, PERSIAN, "Zoe", "Zoë"):
        assert add(table, name)["ok"]
    assert names(table) == [FAMILY, PERSIAN, "Zoe", "Zoë"]


def test_a_number_never_cuts_an_emoji_in_half():
    stem = "a" * (LONGEST_NAME - len(FAMILY))
    assert with_suffix(stem + FAMILY, " 2") == f"{stem} 2"


def test_a_player_renames_only_their_own(table):
    ann, ben = table.add_seat("Ann"), table.add_seat("Ben")
    add(table, "mraigold", ann)
    add(table, "Bo", ben)

    def rename(who, name):
        return table.answer({"do": "rename", "who": who, "name": name}, ann).get("error", {})

    assert rename("Bo", "Fool")["code"] == "not_allowed"
    assert rename("Mraigold", "BO")["code"] == "name_taken"
    assert rename("Mraigold", "Mraigold") == rename("Mraigold", "Marigold") == {}
    assert names(table) == ["Marigold", "Bo"]
    assert table.view(ann)["cast"][0]["seat"] == ann.id


@pytest.mark.parametrize("seed", range(3))
def test_a_new_name_leaves_nothing_under_the_old_one(table, seed):
    monkey = Monkey(seed, leave_out=("undo", "redo", "take_back", "bring_back", "remove"))
    adventure = {"clowns": "last-laugh-motel", "pumpkin": "rent-asunder"}[table.game.id]
    table.submit({"do": "start_adventure", "adventure": adventure})
    for step in range(120):
        table.answer(*monkey.next(table))
        if table.state.cast and step % 4 == 0:
            old = monkey.chance.choice(table.state.cast).name
            table.submit({"do": "rename", "who": old, "name": f"Newcomer {step}"})
            state = table.game.thaw(table.frozen)
            for story in filter(None, (state.story, state.set_aside)):
                # The adventure goes on calling them what it did.
                story.aliases, story.spent = {}, []
            if old.startswith("Newcomer"):
                assert f'"{old}"' not in table.game.freeze(state).decode()


def test_a_whisper_to_a_name_that_is_two_people_is_refused(table):
    ann, ben = table.add_seat("Ann"), table.add_seat("Ben")
    add(table, "ann", ben)
    add(table, "Ben", ben)
    whisper = {"do": "whisper", "text": "Psst"}
    error = table.answer(whisper | {"to": "Ann"})["error"]
    assert (error["code"], ann.id in error["message"], ben.id in error["message"]) == (
        "bad_command",
        True,
        True,
    )
    for to, hearer in ((ann.id, ann), ("Ben", ben)):
        version = table.submit(whisper | {"to": to})["view"]["version"]
        assert [seat for seat in (ann, ben) if table.log(seat, version)] == [hearer]


def test_folding_twice_changes_nothing_more():
    for code in range(0x20, 0x3200):
        once = fold(f"a{chr(code)}b")
        assert fold(once) == once, hex(code)
