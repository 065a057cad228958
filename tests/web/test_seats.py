"""Getting, keeping and losing a seat."""

from spookshow.hosting import limits
from tests.games.clowns.samples import UNDERSTUDY
from tests.serving import HOST_KEY
from tests.table.saved_games import ADVENTURE
from tests.web.in_process import refusal


def test_typing_a_taken_name_does_not_get_that_seat(api):
    code, _ = api.table()
    api.join(code, "Zoë")
    for name in ("Zoë", " zoe\u0308 ", "The GM"):
        response = api.call("POST", f"/api/tables/{code}/seats", None, {"name": name})
        assert refusal(response) == (409, "name_taken")


def test_a_token_opens_only_its_own_table_and_is_stored_nowhere(api):
    (code, gm), (other, _) = api.table(), api.table()
    tokens = [gm, api.join(code, "Ada"), api.stage(code, gm)]
    kept = api.store.db.serialize() + api.call("GET", f"/api/tables/{code}/export", gm).content
    for token in tokens:
        assert len(token) >= 40
        assert token.encode() not in kept
        assert api.call("GET", f"/api/tables/{other}/view", token).status_code == 401


def test_a_locked_table_keeps_its_seats_and_gives_no_more(api):
    code, gm = api.table()
    ada = api.join(code, "Ada")
    api.ok("POST", f"/api/tables/{code}/lock", gm, {"locked": True})
    response = api.call("POST", f"/api/tables/{code}/seats", None, {"name": "Bo"})
    assert refusal(response) == (403, "not_allowed")
    assert api.view(code, ada)["seat"] == "seat-1"
    api.ok("POST", f"/api/tables/{code}/lock", gm, {"locked": False})
    assert api.view(code, api.join(code, "Bo"))["seat"] == "seat-2"


def test_a_removed_seat_is_shut_out_and_nobody_inherits_its_whispers(api):
    code, gm = api.table()
    ada = api.join(code, "Ada")
    api.send(code, ada, {"do": "add_ready_made"})
    api.send(code, gm, {"do": "whisper", "to": "seat-1", "text": "CANARY"})
    with api.live(code, ada) as frame:
        frame()
        api.ok("DELETE", f"/api/tables/{code}/seats/seat-1", gm)
        assert frame()["error"]["code"] == "not_allowed"
    shut_out = api.call("GET", f"/api/tables/{code}/view", ada)
    assert shut_out.status_code == 401
    assert "This device has no seat at this table any more. Join again" in shut_out.text
    view = api.view(code, gm)
    assert (view["seats"], view["cast"][0]["seat"]) == ([], None)
    assert "CANARY" not in str(api.log(code, api.join(code, "Ada")))


def test_a_seat_moves_once_to_a_new_phone_even_at_a_locked_table(api):
    code, gm = api.table()
    path, old = f"/api/tables/{code}", api.join(code, "Ada")
    api.ok("POST", f"{path}/lock", gm, {"locked": True})
    move = api.ok("POST", f"{path}/seats/seat-1/move", gm)
    assert move["link"].endswith(f"/join/{code}#pass={move['pass']}")
    assert api.call("GET", f"{path}/view", move["pass"]).status_code == 401
    with api.live(code, old) as frame:
        frame()
        new = api.ok("POST", f"{path}/claim", None, {"pass": move["pass"]})["token"]
        assert frame()["error"]["code"] == "not_allowed"
    assert api.view(code, new)["seat"] == "seat-1"
    assert api.call("GET", f"{path}/view", old).status_code == 401
    assert api.call("POST", f"{path}/claim", None, {"pass": move["pass"]}).status_code == 401


def test_a_pass_grows_too_old(api, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_USE_A_PASS", -1)
    code, gm = api.table()
    api.join(code, "Ada")
    secret = api.ok("POST", f"/api/tables/{code}/seats/seat-1/move", gm)["pass"]
    assert api.call("POST", f"/api/tables/{code}/claim", None, {"pass": secret}).status_code == 401


def test_a_seat_is_online_while_it_has_a_screen_open(api):
    code, gm = api.table()
    ada, _ = api.join(code, "Ada"), api.join(code, "Bo")

    def online():
        return [each["online"] for each in api.ok("GET", f"/api/tables/{code}/seats", gm)["seats"]]

    with api.live(code, ada) as frame:
        frame()
        assert online() == [True, False]
    assert online() == [False, False]


def test_only_the_gm_sees_what_another_seat_sees(api):
    code, gm = api.table()
    ada, bo = api.join(code, "Ada"), api.join(code, "Bo")
    api.send(code, gm, {"do": "whisper", "to": "Ada", "text": "Run."})
    api.send(code, gm, {"do": "note", "text": "She will not."})
    for route in ("view", "log", "offers"):
        path = f"/api/tables/{code}/{route}"
        assert api.ok("GET", f"{path}?seat=seat-1", gm) == api.ok("GET", path, ada)
        for seat in ("seat-1", "gm"):
            assert refusal(api.call("GET", f"{path}?seat={seat}", bo)) == (403, "not_allowed")


def test_nobody_becomes_the_gm_of_a_table_without_one(api):
    room, keys = api.rooms.create("clowns", host="Hal", opening=[{"do": "note", "text": "CANARY"}])
    code, host, path = room.code, keys["token"], f"/api/tables/{room.code}"
    resumed = api.ok("POST", f"{path}/resume", HOST_KEY)
    assert resumed["seat"] == keys["seat"] == "seat-1"
    for token in (host, resumed["token"], HOST_KEY, room.tokens.issue("gm")):
        assert "CANARY" not in api.call("GET", f"{path}/log", token).text
        assert api.call("GET", f"{path}/export", token).status_code in (401, 403)
        assert api.call("GET", f"{path}/log?seat=gm", token).status_code in (401, 403)
    assert api.call("POST", f"{path}/seats/gm/move", host).status_code == 404
    assert api.call("DELETE", f"{path}/seats/seat-1", host).status_code == 403

    api.send(code, api.join(code, "Ada"), {"do": "add_ready_made"})
    api.ok("DELETE", f"{path}/seats/seat-2", host)
    assert api.view(code, host)["cast"][0]["seat"] == "seat-1"


def test_the_directors_secrets_keep_until_the_ending(api):
    code, gm = api.table()
    path = f"/api/tables/{code}"
    document = ADVENTURE | {"game": "clowns", "cast": [UNDERSTUDY]}
    with api.live(code, gm) as frame:
        frame()
        api.send(code, gm, {"do": "start_adventure", "document": document, "directed": True})
        assert frame()["error"]["code"] == "not_allowed"
    host = api.ok("POST", f"{path}/resume", HOST_KEY)["token"]
    room = api.rooms.find(code)
    assert api.view(code, host)["seats"][0]["host"]
    assert [api.call("GET", f"{path}/export", each).status_code for each in (gm, host)] == [403] * 2

    # Straight to the table, so that the Director does not take its turn in between.
    room.table.submit({"do": "undo"})
    assert room.table.state.story is None
    assert api.ok("POST", f"{path}/resume", HOST_KEY)["seat"] == "seat-1"
    room.table.submit({"do": "redo"})

    room.table.submit({"do": "set_scene", "scene": "home"})
    file = api.ok("GET", f"{path}/export", host)
    assert api.ok("POST", "/api/tables/import", HOST_KEY, file)["seat"] == "seat-1"
