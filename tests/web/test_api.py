"""The contract's routes, and those around them."""

import pytest

from spookshow.games import GAME_IDS
from spookshow.table.journal import Journal
from tests.samples import samples_of
from tests.serving import HOST_KEY
from tests.web.in_process import refusal

NAMES = ["Pip 🤡", "Zoë Núñez", "道化", "<textarea>", 'Tom & "Jo" O\'Hare', "**Honk**", "[red]x"]
ADA = {"do": "add_ready_made", "name": "Ada"}


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_seat_owns_the_character_that_it_adds(api, game):
    code, gm = api.table(game)
    ada, bo = api.join(code, "Ada"), api.join(code, "Bo")
    result = api.send(code, ada, ADA)
    assert result["view"] == api.view(code, ada)
    assert [(each["name"], each["seat"]) for each in result["view"]["cast"]] == [("Ada", "seat-1")]

    api.send(code, gm, samples_of(game).CALL | {"who": ["Ada"]})
    offers = f"/api/tables/{code}/offers"
    assert api.ok("GET", f"{offers}?who=ada", bo)["offers"] == []
    assert api.ok("GET", f"{offers}?who=ada", gm)["offers"]
    assert api.ok("GET", f"{offers}?seat=seat-1", gm) == api.ok("GET", offers, ada)
    assert (
        'Did you mean "Ada"?'
        in api.call("GET", f"{offers}?who=Adda", gm).json()["error"]["message"]
    )


def test_a_refusal_is_a_4xx_with_the_view_and_changes_nothing(api):
    code, gm = api.table()
    path, before = f"/api/tables/{code}/commands", api.view(code, gm)
    for command, expected in [
        ({"do": "dance"}, (400, "bad_command")),
        ([], (400, "bad_command")),
        ({"do": "harm", "who": "Nobody", "amount": 1}, (404, "unknown_name")),
        ({"do": "undo"}, (409, "against_rules")),
        ({"do": "roll", "expression": "d6", "dice": {"roll": [7]}}, (400, "bad_dice")),
        ({"do": "roll", "expression": "d6", "by_hand": True}, (422, "needs_dice")),
    ]:
        response = api.call("POST", path, gm, command)
        assert refusal(response) == expected
        assert response.json()["view"] == before


def test_odds_change_nothing(api):
    code, gm = api.table()
    result = api.send(code, gm, {"do": "roll", "expression": "2d6", "odds": True})
    assert (result["odds"]["7"], result["view"]["version"]) == ("1/6", 0)


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ({"game": "clown"}, 'Did you mean "clowns"?'),
        ({"game": "clowns", "rulings": {"tie": "fail"}}, 'Did you mean "ties"?'),
        ({}, '"game" is missing.'),
    ],
)
def test_a_table_that_cannot_be_started_says_why(api, body, said):
    assert said in api.call("POST", "/api/tables", HOST_KEY, body).json()["error"]["message"]
    assert api.ok("GET", "/api/tables", HOST_KEY)["tables"] == []


def test_the_log_is_paged_oldest_first(api):
    code, gm = api.table()
    for number in range(5):
        api.send(code, gm, {"do": "say", "text": f"line {number}"})
    pages, after = [], 0
    while after is not None:
        page = api.ok("GET", f"/api/tables/{code}/log?limit=2&after={after}", gm)
        pages.append([event["facts"]["text"][-1] for event in page["events"]])
        after = page["next"]
    assert pages == [["0", "1"], ["2", "3"], ["4"]]
    assert refusal(api.call("GET", f"/api/tables/{code}/log?after=x", gm)) == (400, "bad_command")


def test_a_double_tap_ends_one_turn_and_a_key_is_its_seats_own(api):
    code, gm = api.table()
    ada = api.join(code, "Ada")
    path, key = f"/api/tables/{code}/commands", {"Idempotency-Key": "tap"}
    first, second = (api.call("POST", path, gm, {"do": "end_turn"}, key) for _ in range(2))
    assert first.json() == second.json()
    assert api.view(code, gm)["version"] == 1
    assert api.call("POST", path, ada, ADA, key).json()["view"]["version"] == 2


def test_each_screen_gets_its_own_view_and_events_after_every_change(api):
    code, gm = api.table()
    tokens = [gm, api.join(code, "Ada"), api.join(code, "Bo"), api.stage(code, gm)]
    api.send(code, gm, {"do": "say", "text": "Earlier."})
    with (
        api.live(code, tokens[0]) as first,
        api.live(code, tokens[1]) as second,
        api.live(code, tokens[2]) as third,
        api.live(code, tokens[3]) as fourth,
    ):
        for command, heard in [
            (None, [1, 1, 1, 1]),
            ({"do": "whisper", "to": "Ada", "text": "Run."}, [1, 1, 0, 0]),
            ({"do": "whisper", "to": "Bo", "text": "Stay."}, [1, 0, 1, 0]),
            ({"do": "spawn", "kind": "mime", "hidden": True}, [1, 0, 0, 0]),
            ({"do": "undo"}, [1, 0, 0, 0]),
            ({"do": "undo"}, [1, 0, 1, 0]),
            ({"do": "spawn", "kind": "mime"}, [1, 1, 1, 1]),
            ({"do": "undo"}, [1, 1, 1, 1]),
        ]:
            if command:
                api.send(code, gm, command)
            frames = [screen() for screen in (first, second, third, fourth)]
            assert [bool(frame["events"]) for frame in frames] == heard
            for frame, token in zip(frames, tokens, strict=True):
                view = api.view(code, token)
                news = [each for each in api.log(code, token) if each["version"] == view["version"]]
                assert frame == {"view": view, "events": news}


def test_no_secret_reaches_a_phone_that_joins_after_undo_and_redo(api):
    code, gm = api.table()
    for command in (
        {"do": "roll", "expression": "d6 # CANARY", "secret": True},
        {"do": "note", "text": "CANARY"},
        {"do": "spawn", "kind": "evil", "name": "CANARY", "hidden": True},
    ):
        for each in (command, {"do": "undo"}, {"do": "redo"}):
            api.send(code, gm, each)
    assert str(api.log(code, gm)).count("CANARY") >= 3
    for token in (api.join(code, "Late"), api.stage(code, gm)):
        paths = ("", "/view", "/log", "/offers", "/offers?who=CANAR", "/seats", "/export")
        got = [api.call("GET", f"/api/tables/{code}{path}", token).text for path in paths]
        with api.live(code, token) as frame:
            got.append(str(frame()))
        assert "CANARY" not in "".join(got)
        assert "seed" not in "".join(got)


def test_names_come_back_as_typed(api):
    code, gm = api.table()
    names = [*NAMES, "Bo", "Bobo"]
    for name in names:
        api.send(code, api.join(code, name), ADA | {"name": name})
    view = api.view(code, gm)
    assert [each["name"] for each in view["seats"]] == names
    assert [each["name"] for each in view["cast"]] == names


def test_tables_are_listed_resumed_and_deleted(api):
    (first, gm), (second, _) = api.table("clowns"), api.table("pumpkin")
    api.send(first, api.join(first, "Ann"), ADA)
    listed = api.ok("GET", "/api/tables", HOST_KEY)["tables"]
    found = [(each["code"], each["players"], each["characters"]) for each in listed]
    assert found == [(first, ["Ann"], ["Ada"]), (second, [], [])]

    fresh = api.ok("POST", f"/api/tables/{first.lower()}/resume", HOST_KEY)["token"]
    assert fresh != gm
    assert api.view(first, fresh) == api.view(first, gm)

    with api.live(first, gm) as frame:
        frame()
        api.ok("DELETE", f"/api/tables/{first}", HOST_KEY)
        assert frame()["error"]["code"] == "not_allowed"
    assert api.call("GET", f"/api/tables/{first}/view", gm).status_code == 404
    assert first not in "".join(api.store.db.iterdump())
    assert api.store.codes() == [second]


def test_a_damaged_table_is_named_and_the_others_play_on(api):
    sound, _ = api.table()
    damaged = Journal.begin(api.store, "BBBBBB", "clowns", b"{}").code
    api.store.db.execute("update entries set state = x'00ff' where code = ?", (damaged,))
    listed = api.ok("GET", "/api/tables", HOST_KEY)
    assert [each["code"] for each in listed["tables"]] == [sound]
    assert listed["damaged"][0].startswith("Table BBBBBB is damaged")
    assert refusal(api.call("POST", "/api/tables/BBBBBB/resume", HOST_KEY)) == (409, "not_saved")


def test_a_room_asks_for_a_redraw_whenever_a_view_changes_and_not_for_talk(api):
    room, _ = api.rooms.create("clowns")
    say, redrawn = {"do": "say", "text": "Honk."}, []
    for command in (say, say, ADA, {"do": "undo"}, say, {"do": "x_card"}, say):
        view, redraws = room.table.view(), room.redraws
        now = room.submit(command)["view"]
        redrawn.append(room.redraws > redraws)
        # The undo buttons follow the journal, and are drawn for every version.
        journal = {name: now[name] for name in ("version", "can_undo", "can_redo")}
        assert redrawn[-1] == (now != view | journal)
    assert redrawn == [False, False, True, True, False, True, False]
