import pytest

from spookshow import Refusal, Table
from spookshow.engine.seat import STAGE, Seat

ADA = {"do": "add_character", "name": "Ada", "abilities": {"cool": 7}, "dice": {"hp": [3, 4]}}


@pytest.fixture
def table():
    table = Table("clowns", seed=7)
    table.submit(ADA)
    return table


def test_a_refusal_is_raised_with_its_code_and_a_hint(table):
    with pytest.raises(Refusal, match='Did you mean "Ada"') as refused:
        table.submit({"do": "harm", "who": "Adda", "amount": 1})
    assert refused.value.code == "unknown_name"


@pytest.mark.parametrize(
    ("sent", "words"),
    [
        ("undo", 'object with a "do"'),
        ({"do": "atack"}, 'Did you mean "attack"?'),
        ({"do": "harm", "who": "Ada", "amont": 1}, 'Did you mean "amount"?'),
        ({"do": "harm", "who": "Ada", "amount": True}, "whole number, not true"),
        ({"do": "harm", "who": "Ada", "amount": 0}, "at least 1"),
        ({"do": "harm", "who": "Ada", "amount": 10**5000}, "at most"),
        ({"do": "check", "who": "Ada", "ability": "brawn", "difficulty": 7}, 'mean "brawl"?'),
        ({"do": "give", "who": "Ada", "item": {"name": "x", "usse": 1}}, 'Did you mean "use'),
        ({**ADA, "name": "\x1b[31mBo"}, "U+001B"),
        ({**ADA, "name": "  "}, "is empty"),
        ({**ADA, "name": "\ud800"}, "Unicode"),
        ({**ADA, 3: 4}, "3"),
    ],
)
def test_bad_input_names_its_cause(table, sent, words):
    error = table.answer(sent)["error"]
    assert error["code"] == "bad_command"
    assert words in error["message"]


def test_names_match_whatever_their_case_form_or_spacing(table):
    table.submit({**ADA, "name": "Zoë Núñez"})
    table.submit({"do": "harm", "who": " ZOE\u0308  NU\u0301N\u0303EZ ", "amount": 1})
    assert [(each["name"], each["hp"]) for each in table.view()["cast"]] == [
        ("Ada", 14),
        ("Zoë Núñez", 13),
    ]


def test_a_new_command_ends_redo_and_the_log_marks_what_stays_undone(table):
    for do in ("end_turn", "end_turn", "undo", "undo", "redo", "next_scene"):
        table.submit({"do": do})
    assert table.answer({"do": "redo"})["error"]["code"] == "against_rules"
    turns = [(each["line"], each["undone"]) for each in table.log() if each["kind"] == "turn_began"]
    assert turns == [("Turn 2.", False), ("Turn 3.", True)]
    assert table.version == 7


def test_ending_a_turn_again_after_an_undo_is_the_same_as_once(table):
    table.submit({"do": "call", "check": "laughter"})
    end = {"do": "end_turn", "dice": {"roll": [1, 1], "encounter": [1]}}
    table.submit(end)
    once = table.frozen
    table.submit({"do": "undo"})
    table.submit(end)
    assert table.frozen == once


def test_a_repeated_key_gets_the_first_answer_even_a_refusal(table):
    first = table.answer({"do": "end_turn"}, key="a")
    refused = table.answer({"do": "redo"}, key="b")
    table.submit({"do": "undo"})
    assert table.answer({"do": "end_turn"}, key="a") == first
    assert table.answer({"do": "redo"}, key="b") == refused
    assert table.view()["turn"] == 1


def test_the_x_card_pauses_players_outlasts_a_rewind_and_names_nobody(table):
    player = table.add_seat("Ann")
    table.submit({"do": "end_turn"})
    table.answer({"do": "x_card"}, player, key="k")
    assert (table.last.record.seat, table.journal.recall(player.id, "k")) == (None, None)
    assert (
        table.answer({"do": "roll", "expression": "d6"}, player)["error"]["code"] == "not_allowed"
    )
    view = table.submit({"do": "undo"})["view"]
    assert (view["turn"], view["paused"]) == (1, True)
    assert table.submit({"do": "resume"})["view"]["paused"] is False


def test_a_whisper_reaches_one_seat(table):
    ann, ben = table.add_seat("Ann"), table.add_seat("Ben")
    table.submit({"do": "whisper", "to": "ann", "text": "Behind you"})
    table.submit({"do": "whisper", "text": "Is it Ben?"}, ann)
    heard = [[each["facts"]["text"] for each in table.log(seat, 2)] for seat in (ann, ben, STAGE)]
    assert heard == [["Behind you", "Is it Ben?"], [], []]


def test_hidden_numbers_leave_views_arithmetic_and_odds(table):
    player = table.add_seat("Ann")
    for command in (
        {"do": "assign", "who": "Ada", "seat": "Ann"},
        {"do": "spawn", "kind": "evil"},
        {"do": "settings", "hide_foe_numbers": True},
    ):
        table.submit(command)
    attack = {"do": "attack", "who": "Ada", "target": "Evil Clown 1"}
    assert not {"df", "body", "speed", "react"} & table.view(player)["cast"][1].keys()
    assert table.answer(attack | {"odds": True}, player)["error"]["code"] == "not_allowed"
    chances = {offer.command["do"]: offer.chance for offer in table.offers(player)}
    assert (chances["attack"], chances["flee"], chances["hide"]) == (None, None, 15 / 36)
    table.submit(attack | {"dice": {"attack": [6, 6], "damage": [1]}})
    table.submit(
        {
            "do": "attack",
            "who": "Evil Clown 1",
            "target": "Ada",
            "dice": {"attack": [1, 1], "damage": [1]},
        }
    )
    for secret in ("DF 8", "Body 5", "4 Speed"):
        assert secret in str(table.log())
        assert secret not in str(table.log(player))


@pytest.mark.live_dice
def test_a_command_by_hand_meets_the_same_chance_each_time_it_is_sent():
    table = Table("clowns")
    for name in "ABCDEFGH":
        table.submit({**ADA, "name": name})
    for name in "ABCD":
        table.submit({"do": "add_condition", "who": name, "condition": "prone"})
    table.submit({"do": "spawn", "kind": "mime"})
    # A helpless target needs no attack roll, so the roll asked for shows whom the clown chose.
    act = {"do": "clowns_act", "by_hand": True, "dice": {"reaction": [4, 4]}}
    assert len({table.answer(act)["error"]["roll"] for _ in range(30)}) == 1


@pytest.mark.live_dice
def test_live_dice_come_from_the_systems_source(monkeypatch):
    monkeypatch.setattr("spookshow.table.randomness.randbelow", lambda below: below - 1)
    assert Table("clowns").submit({"do": "roll", "expression": "20d6"})["total"] == 120


def test_an_onlooker_gets_only_the_odds_that_they_could_ask_for(table):
    table.submit({"do": "spawn", "kind": "evil", "hidden": True})
    ada = Seat(table.state.cast[0].audience_id, "Ada")
    own = table.answer({"do": "hide", "who": "Ada", "odds": True}, viewer=ada)
    ambush = {"do": "ambush", "who": "Lurker 1", "target": "Ada", "odds": True}
    assert own["odds"] == {"success": "5/12", "failure": "7/12"}
    assert table.answer(ambush, viewer=ada) == {"ok": True, "events": [], "view": own["view"]}


def test_an_onlooker_learns_nothing_from_what_the_gm_tries_with_a_hidden_foe(table):
    table.submit({"do": "spawn", "kind": "evil", "hidden": True, "name": "Bozo"})
    ada = Seat(table.state.cast[0].audience_id, "Ada")
    error = table.answer({"do": "attack", "who": "Ada", "target": "Bozo"}, viewer=ada)["error"]
    assert error == {"code": "unknown_name", "message": "The GM's command was refused."}
    react = {"do": "react", "who": ["Bozo"], "force": True}
    assert table.answer(react, viewer=ada).keys() == {"ok", "events", "view"}


def test_a_key_that_asked_for_odds_keeps_its_answer(table):
    first = table.answer({"do": "hide", "who": "Ada", "odds": True}, key="a")
    assert table.answer({"do": "hide", "who": "Ada"}, key="a") == first
