"""Knocking for a seat. test_auth.py has who may answer."""

import pytest

from spookshow.hosting import limits
from tests.serving import HOST_KEY
from tests.web.in_process import refusal


class Door:
    def __init__(self, api, code, keeper):
        self.api, self.code, self.keeper, self.path = api, code, keeper, f"/api/tables/{code}"

    def try_knock(self, name):
        return self.api.call("POST", f"{self.path}/knocks", None, {"name": name})

    def knock(self, name):
        return self.try_knock(name).json()["pass"]

    def waiting(self):
        return self.api.ok("GET", f"{self.path}/knocks", self.keeper)["knocks"]

    def answer(self, secret, admit=True, **more):
        path = f"{self.path}/knocks/{secret.partition('-')[0]}"
        return self.api.call("POST", path, self.keeper, {"admit": admit} | more)

    def claim(self, secret):
        return self.api.call("POST", f"{self.path}/claim", None, {"pass": secret})

    def let_in(self, name, **more):
        secret = self.knock(name)
        assert self.answer(secret, **more).is_success
        return self.claim(secret).json()

    def lock(self, locked=True):
        self.api.ok("POST", f"{self.path}/lock", self.keeper, {"locked": locked})


@pytest.fixture
def door(api):
    return Door(api, *api.table())


def test_a_pass_is_honoured_once_and_only_once_it_is_admitted(api, door):
    old = api.join(door.code, "Zoë")
    api.send(door.code, door.keeper, {"do": "whisper", "to": "Zoë", "text": "Run."})
    secret = door.knock(" zoe\u0308")
    (knock,) = door.waiting()
    assert (knock["name"], knock["seat"], knock["online"]) == ("zoe\u0308", "seat-1", False)
    assert door.claim(secret).json()["error"]["waiting"]
    for token in (secret, knock["id"]):
        assert api.call("GET", f"{door.path}/view", token).status_code == 401

    assert door.answer(secret).json() == {"knocks": []}
    assert refusal(door.answer(secret)) == (404, "unknown_name")
    assert door.claim(knock["id"]).status_code == 401
    assert "Run." in str(api.log(door.code, door.claim(secret).json()["token"]))
    assert door.claim(secret).status_code == 401
    assert api.call("GET", f"{door.path}/view", old).status_code == 401


def test_a_new_name_gets_a_new_seat_or_the_one_that_the_gm_names(api, door):
    api.join(door.code, "Ada")
    assert door.let_in("Bo")["seat"] == "seat-2"
    assert door.let_in("Ada L.", seat="seat-1")["seat"] == "seat-1"
    assert refusal(door.answer(door.knock("Eve"), seat="gm")) == (404, "unknown_name")
    assert refusal(door.try_knock("The GM")) == (409, "name_taken")
    assert [each["name"] for each in api.view(door.code, door.keeper)["seats"]] == ["Ada", "Bo"]


def test_nobody_gets_in_who_is_turned_away_or_outdone_or_too_late(api, door, monkeypatch):
    ada = api.join(door.code, "Ada")
    turned_away = door.knock("Ada")
    door.answer(turned_away, False)
    assert api.view(door.code, ada)
    impostor, real = door.knock("ADA"), door.knock("Ada")
    assert door.answer(real).json() == {"knocks": []}
    monkeypatch.setattr(limits, "SECONDS_TO_USE_A_PASS", -1)
    late = door.knock("Cy")
    assert door.answer(late).status_code == 404
    statuses = [door.claim(each).status_code for each in (turned_away, impostor, late, real)]
    assert statuses == [401, 401, 401, 200]


def test_players_come_back_to_an_imported_table(api, door):
    api.send(door.code, api.join(door.code, "Ada"), {"do": "add_ready_made"})
    file = api.ok("GET", f"{door.path}/export", door.keeper)
    made = api.ok("POST", "/api/tables/import", HOST_KEY, file)
    back = Door(api, made["code"], made["token"]).let_in("Ada")
    assert api.view(made["code"], back["token"])["cast"][0]["seat"] == back["seat"]


def test_with_no_gm_the_hosts_seat_or_the_host_key_answers(api):
    room, keys = api.rooms.create("clowns", host="Hal")
    assert Door(api, room.code, keys["token"]).let_in("Ada")["seat"] == "seat-2"
    assert Door(api, room.code, HOST_KEY).let_in("Hal")["seat"] == keys["seat"]


@pytest.mark.parametrize("locked", [False, True])
def test_twin_tables_that_differ_in_who_is_seated_answer_a_knock_alike(api, locked):
    heard = []
    for name in ("Ada", "CANARY"):
        door = Door(api, *api.table())
        api.join(door.code, name)
        door.lock(locked)
        knocked = door.try_knock("Ada")
        claimed = door.claim(knocked.json()["pass"])
        page = api.call("GET", f"/join/{door.code}").text.replace(door.code, "")
        assert (name in page) != locked
        heard.append((knocked.status_code, [*knocked.json()], claimed.text, locked and page))
    assert heard[0] == heard[1]


def test_a_locked_table_hears_only_those_who_have_a_seat(api, door):
    api.join(door.code, "Ada")
    door.lock()
    stranger = door.knock("Eve")
    assert door.let_in("Ada")["seat"] == "seat-1"
    assert door.waiting() == []
    assert refusal(door.answer(stranger)) == (403, "not_allowed")
    door.lock(False)
    assert [each["name"] for each in door.waiting()] == ["Eve"]


def test_only_the_keepers_screen_hears_a_knock(api, door):
    tokens = [door.keeper, api.join(door.code, "Ada"), api.stage(door.code, door.keeper)]
    for token in tokens:
        with api.socket(f"/table/{door.code}/screen") as screen:
            screen.send_json({"token": token})
            before = screen.receive_json()
            door.knock("<b>CANARY")
            screen.send_json({"ping": 1})
            after = screen.receive_json()
        if token == door.keeper:
            assert "&lt;b&gt;CANARY" in after["regions"]["door"]
            assert after["version"] == 0
        else:
            assert after == {"pong": True}
            assert "CANARY" not in str(before)


def test_a_pest_is_held_to_a_few_knocks_and_keeps_nobody_else_out(api, door):
    statuses = [door.try_knock(f"Pest {number}").status_code for number in range(12)]
    assert statuses == [201] * limits.MOST_KNOCKS_AN_ADDRESS + [429] * 2
    api.ok("DELETE", f"{door.path}/knocks", door.keeper)
    assert door.try_knock("Pest").status_code == 429

    knocks = api.rooms.find(door.code).knocks
    for number in range(limits.MOST_KNOCKS):
        knocks.add("Ada", f"192.0.2.{number}")
    assert len({each["id"] for each in door.waiting()}) == limits.MOST_KNOCKS
    with pytest.raises(Exception, match="Too many are waiting"):
        knocks.add("Ada", "192.0.2.200")


def test_a_knock_is_taken_back_only_by_its_pass_and_not_without_end(api, door):
    def withdraw(secret):
        api.ok("POST", f"{door.path}/withdraw", None, {"pass": secret})

    kept = door.knock("Ada")
    withdraw(kept.partition("-")[0])
    for _ in range(limits.KNOCKS_TURNED_AWAY.burst):
        withdraw(secret := door.knock("Ada"))
    assert door.claim(secret).status_code == 401
    assert door.try_knock("Ada").status_code == 429
    assert [kept.startswith(each["id"]) for each in door.waiting()] == [True]


def test_those_who_are_let_in_use_up_nothing(door):
    seats = {door.let_in(f"Player {number}")["seat"] for number in range(12)}
    assert len(seats) == 12
