"""A built wheel serves a table with all its files, away from the checkout."""

import json
import os
import site
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from spookshow.adventures.format.loading import bundled_ids
from spookshow.games import GAME_IDS
from tests.serving import Server

ROOT = Path(__file__).parents[1]


def test_a_wheel_serves_a_table_with_all_its_files(tmp_path):
    installed, source = tmp_path / "installed", ROOT / "src"
    wheel = next(WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"]))
    with zipfile.ZipFile(wheel) as packed:
        packed.extractall(installed)
        names = set(packed.namelist())
    files = [each.relative_to(source) for each in source.rglob("*.*") if each.is_file()]
    assert {each.as_posix() for each in files if "__pycache__" not in each.parts} <= names

    # -S leaves out the path file that leads to the checkout; the dependencies stay in reach.
    path = os.pathsep.join([str(installed), *site.getsitepackages()])
    command = (sys.executable, "-S", "-X", "warn_default_encoding", "-m", "spookshow")
    with Server(tmp_path / "data", command=command, env={"PYTHONPATH": path}) as server:
        for game in GAME_IDS:
            code, gm = server.table(game)
            server.send(code, gm, {"do": "add_ready_made", "name": "Ada"})
            for page in ("/", f"/join/{code}", f"/rules/{game}", "/static/art/logo.svg"):
                assert server.call("GET", page).status_code == 200, page
            with server.socket(f"/table/{code}/screen") as screen:
                screen.send(json.dumps({"token": gm}))
                assert "Ada" in screen.recv(20)
        listed = server.ok("GET", "/api/adventures")["adventures"]
        assert {each["id"] for each in listed} == set(bundled_ids()) != set()
    warnings = [line for line in server.output.splitlines() if "EncodingWarning" in line]
    assert not [line for line in warnings if str(installed) in line]
