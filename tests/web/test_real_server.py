"""What only a real process, with real sockets and a real disk, can show."""

import json
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from spookshow.hosting import limits
from tests.serving import HOST_KEY, Server
from tests.web.in_process import refusal


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("données 道化 #1")) as server:
        yield server


def notes(server, code, gm):
    return [event["facts"]["text"] for event in server.log(code, gm)]


def test_it_prints_both_links_and_a_qr_code_and_never_a_token(server):
    code, gm = server.table()
    server.view(code, gm)
    assert f"http://localhost:{server.port}/#key={HOST_KEY}\n" in server.output
    assert f"{server.url}/join\n" in server.output
    assert "▄▄▄▄▄" in server.output
    for file in filter(Path.is_file, server.data.rglob("*")):
        assert file.suffix == ".lock" or gm.encode() not in file.read_bytes()


def test_a_kill_mid_write_loses_nothing_acknowledged(server):
    code, gm = server.table()
    ada, path = server.join(code, "Ada"), f"/api/tables/{code}/commands"
    acknowledged, busy = {}, threading.Event()

    def note(text):
        return server.call(
            "POST", path, gm, {"do": "note", "text": text}, {"Idempotency-Key": text}
        )

    def keep_writing(writer):
        with suppress(httpx.TransportError):
            for number in count():
                acknowledged[f"{writer}-{number}"] = note(f"{writer}-{number}").json()
                if number == 15:
                    busy.set()

    with ThreadPoolExecutor(3) as pool:
        writers = pool.map(keep_writing, "abc")
        assert busy.wait(30)
        server.kill()
        list(writers)
    server.start()

    saved = notes(server, code, gm)
    assert set(acknowledged) <= set(saved)
    for text, first_answer in acknowledged.items():
        assert note(text).json() == first_answer
    assert notes(server, code, gm) == saved
    assert server.send(code, gm, {"do": "undo"})["view"]["can_redo"]
    with server.live(code, ada) as frame:
        assert frame()["view"]["seat"] == "seat-1"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can cap another process's files")
def test_a_full_disk_refuses_clearly_and_play_goes_on_once_there_is_room(server):
    import resource

    code, gm = server.table()
    path, key = f"/api/tables/{code}/commands", {"Idempotency-Key": "again"}
    note = {"do": "note", "text": "Kept."}
    room = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, room[1]))
    try:
        assert refusal(server.call("POST", path, gm, note, key)) == (409, "not_saved")
        assert server.view(code, gm)["version"] == 0
    finally:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, room)
    assert server.call("POST", path, gm, note, key).is_success
    assert notes(server, code, gm) == ["Kept."]


def test_five_phones_answering_at_once_are_seen_in_one_order(server):
    code, gm = server.table()
    phones = {name: server.join(code, name) for name in ("Ada", "Bo", "Cy", "Di", "Ed")}
    for name, token in phones.items():
        server.send(code, token, {"do": "add_ready_made", "name": name})
        server.send(code, gm, {"do": "call", "who": [name], "check": "cool", "difficulty": 8})
    start, together = server.view(code, gm)["version"], threading.Barrier(5)

    def answer(name):
        together.wait()
        return server.send(code, phones[name], {"do": "answer", "who": name})["view"]["version"]

    with ExitStack() as stack, ThreadPoolExecutor(5) as pool:
        screens = [stack.enter_context(server.live(code, each)) for each in (gm, *phones.values())]
        for frame in screens:
            frame()
        order = sorted(zip(pool.map(answer, phones), phones, strict=True))
        assert [version for version, _ in order] == [*range(start + 1, start + 6)]
        for frame in screens:
            seen = []
            while len(seen) < 5:
                seen += dict.fromkeys((each["version"], each["who"]) for each in frame()["events"])
            assert seen == order


@contextmanager
def sleeping_phone(server, code, token):
    """A socket that reads nothing until it is asked to."""
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    options = {"compression": None, "max_queue": 1, "max_size": None, "close_timeout": 0}
    with server.socket(f"/api/tables/{code}/live", sock=narrow, **options) as phone:
        phone.send(json.dumps({"token": token}))
        yield phone


def test_a_stalled_phone_holds_up_nobody_and_reloads_into_its_seat(server):
    code, gm = server.table()
    ada = server.join(code, "Ada")
    server.send(code, ada, {"do": "add_ready_made", "name": "Ada"})
    with sleeping_phone(server, code, ada) as waking, sleeping_phone(server, code, ada):
        with server.live(code, gm) as frame:
            frame()
            for _ in range(200):
                sent = server.send(code, gm, {"do": "say", "text": "🤡" * 4000})["view"]["version"]
                assert frame()["view"]["version"] == sent
        with server.socket(f"/api/tables/{code}/live", max_size=None) as reloaded:
            reloaded.send(json.dumps({"token": ada}))
            assert json.loads(reloaded.recv(20))["view"] == server.view(code, ada)

        versions = []
        while sent not in versions:
            versions.append(json.loads(waking.recv(20))["view"]["version"])
        assert len(versions) < 200, "it never stalled"

        server.stop()
        assert "Traceback" not in server.output
    server.start()


def test_sockets_are_never_compressed(server):
    code, _ = server.table()
    with server.socket(f"/api/tables/{code}/live", compression="deflate") as live:
        assert "permessage-deflate" in live.request.headers["Sec-WebSocket-Extensions"]
        assert "Sec-WebSocket-Extensions" not in live.response.headers


def test_an_oversized_frame_closes_its_socket(server):
    code, _ = server.table()
    with server.socket(f"/api/tables/{code}/live") as live:
        live.send("x" * (limits.LARGEST_FRAME + 1))
        with pytest.raises(ConnectionClosed, match="1009"):
            live.recv(20)


def test_a_second_server_on_the_folder_is_turned_away(server):
    code, gm = server.table()
    with pytest.raises(RuntimeError, match="Another Spookshow is already serving"):
        Server(server.data).start()
    assert server.send(code, gm, {"do": "note", "text": "Still here."})["ok"]
