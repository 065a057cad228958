"""The pages and their socket, without a browser."""

import json
from contextlib import contextmanager

import pytest
from websockets.exceptions import ConnectionClosed

from spookshow.games import GAME_IDS
from spookshow.web.render.templates import env, percent
from tests.serving import Server

DIALOGS = [name for name in env.list_templates() if "dialogs/" in name]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("pages")) as started:
        yield started


@contextmanager
def screen(server, code, token, **ui):
    with server.socket(f"/table/{code}/screen") as socket:
        socket.send(json.dumps({"token": token, "ui": ui}))
        yield socket


def first_frame(server, code, token, **ui):
    with screen(server, code, token, **ui) as socket:
        return json.loads(socket.recv(20))


def opened_as(template):
    folder, _, name = template.removesuffix(".html").partition("dialogs/")
    return name if folder.strip("/") in ("", *GAME_IDS) else folder + name


@pytest.mark.parametrize(
    ("chance", "shown"),
    [(0, "0%"), (0.001, "<1%"), (2 / 3, "67%"), (0.996, ">99%"), (1, "100%")],
)
def test_a_chance_is_never_rounded_to_a_certainty(chance, shown):
    assert percent(chance) == shown


def test_a_wrong_code_gets_a_page_that_asks_again(server):
    page = server.http.get("/join/<i>")
    assert page.status_code == 404
    assert "No table has the code" in page.text
    assert "&lt;i&gt;" in page.text


@pytest.mark.parametrize("ui", [[], {"dialog": 1}, {"about": "x" * 501}])
def test_a_screen_state_that_is_not_short_texts_is_refused(server, ui):
    code, token = server.table()
    with screen(server, code, token) as socket:
        socket.recv(20)
        socket.send(json.dumps({"ui": ui}))
        assert json.loads(socket.recv(20))["error"]["code"] == "bad_command"
        with pytest.raises(ConnectionClosed):
            socket.recv(20)


def test_only_what_changed_is_sent_again(server):
    code, token = server.table()
    with screen(server, code, server.join(code, "Ann")) as socket:
        assert "main" in json.loads(socket.recv(20))["regions"]
        server.send(code, token, {"do": "say", "text": "Boo"})
        frame = json.loads(socket.recv(20))
    assert frame["regions"] == frame["patches"] == {}
    assert "Boo" in frame["log"]


def test_no_dialog_shows_a_player_a_secret_and_every_name_stays_text(server):
    code, gm = server.table()
    ann, name = server.join(code, "<textarea>"), '<b>Tom & "Jo"'
    server.send(code, ann, {"do": "add_character", "name": name, "abilities": {"run": 7}})
    for command in (
        {"do": "give", "who": name, "item": "<b>knife"},
        {"do": "spawn", "kind": "evil", "name": "CANARY", "hidden": True},
        {"do": "spawn", "kind": "famous", "name": "<b>Bozo"},
        {"do": "note", "text": "CANARY"},
        {"do": "call", "check": "laughter"},
    ):
        server.send(code, gm, command)

    for dialog in sorted({opened_as(each) for each in DIALOGS}):
        for about in (name, "CANARY"):
            ui = {"dialog": dialog, "about": about}
            theirs = first_frame(server, code, ann, **ui, **{"as": "gm"})
            drawn = theirs["regions"].pop("dialog")
            assert "CANARY" not in json.dumps(theirs), dialog
            if about == "CANARY":
                nobody = first_frame(server, code, ann, dialog=dialog, about="PARROT")
                if "PARROT" not in nobody["regions"]["dialog"]:
                    assert drawn == nobody["regions"]["dialog"], dialog
            html = drawn + "".join(first_frame(server, code, gm, **ui)["regions"].values())
            assert not any(raw in html for raw in ("<b>Tom", "<b>knife", "<b>Bozo", "<textarea>"))
