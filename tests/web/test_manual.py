"""docs/api.md and docs/hosting.md say what is so. test_auth.py checks who may use what."""

import re
import shlex
import subprocess
import sys

import pytest

from scripts.pin_interface import own_fields
from spookshow.engine import fields
from spookshow.games import GAME_IDS, load_game
from spookshow.hosting import limits
from spookshow.pictures.limits import LARGEST_UPLOAD, MB, MOST_PIXELS
from spookshow.table.rulebook import rulebook
from spookshow.table.table import LARGEST_STATE
from spookshow.table.tokens import MOST_TOKENS_A_SEAT
from spookshow.web.render.shortlist import MOST_ON_A_PAGE
from spookshow.web.replies import STATUS
from tests.serving import HOST_KEY, Server
from tests.web.manual import API, DOCS, documented_commands

HOSTING = (DOCS / "hosting.md").read_text(encoding="utf-8")


def test_the_examples_run(tmp_path, monkeypatch):
    programs = re.findall(r"```python\n(.*?)```", API, re.S)
    # tests/table/test_backups.py follows the rest.
    hosting = HOSTING.partition("### Restoring a backup")[0]
    serve, *others = "".join(re.findall(r"```console\n(.*?)```", hosting, re.S)).splitlines()
    assert (len(programs), len(others)) == (3, 3)
    with Server(tmp_path, *shlex.split(serve)[-2:]) as server:
        monkeypatch.setenv("SPOOKSHOW_URL", server.url)
        monkeypatch.setenv("SPOOKSHOW_HOST_KEY", HOST_KEY)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        for program in programs:
            exec(program, {})

        code, _ = server.table()
        for line in others:
            words = [*shlex.split(line.replace("BCDFGH", code)), "--data", str(tmp_path)]
            subprocess.run([sys.executable, "-m", *words], cwd=tmp_path, check=True)
        assert len(server.ok("GET", "/api/tables", HOST_KEY)["tables"]) == 3
    assert "https://games.example.org/join" in server.output


@pytest.mark.parametrize("game", [*map(load_game, GAME_IDS)], ids=GAME_IDS)
def test_every_command_is_listed_with_its_fields(game):
    """If not, run `python -m scripts.list_commands`, and read what it says players may send."""
    listed = {name: fields for name, (_, fields) in documented_commands(game).items()}
    assert listed == {name: set(own_fields(rule.model)) for name, rule in rulebook(game).items()}


def test_every_refusal_is_listed_with_its_status():
    for code, status in STATUS.items():
        assert re.search(rf"^\| `{code}` \|[^|]*{status}", API, re.M), code


def test_the_limits_are_the_real_ones():
    rows = re.findall(r"^\|[^|]+\|(.*\d.*)\|$", HOSTING.partition("## Limits")[2], re.M)
    stated = [[int(n.replace(",", "")) for n in re.findall(r"\d[\d,]*", row)] for row in rows]
    assert stated == [
        [limits.LARGEST_REQUEST / 2**20, limits.MOST_VALUES, limits.DEEPEST_NESTING],
        [LARGEST_UPLOAD / MB, MOST_PIXELS / 10**6],
        [limits.LARGEST_FRAME / 2**10, *limits.SOCKET_MESSAGES],
        [fields.LONGEST_NAME, fields.LONGEST_LINE, fields.LONGEST_TEXT],
        [fields.LARGEST_BONUS, fields.LARGEST_NUMBER],
        [limits.LONGEST_KEY],
        [fields.LARGEST_CAST, fields.LARGEST_CAST_FOR_PLAYERS],
        [fields.MOST_CHARACTERS_A_SEAT],
        [fields.MOST_ITEMS],
        [LARGEST_STATE / 2**20],
        [MOST_ON_A_PAGE],
        [limits.MOST_SEATS],
        [limits.MOST_KNOCKS, limits.MOST_KNOCKS_AN_ADDRESS],
        [limits.KNOCKS_TURNED_AWAY.burst, 1 / limits.KNOCKS_TURNED_AWAY.each_second / 60],
        [limits.MOST_SOCKETS_A_SEAT, limits.MOST_SOCKETS],
        [limits.MOST_UNSEATED_SOCKETS_AN_ADDRESS, limits.SECONDS_TO_SEND_A_TOKEN],
        [MOST_TOKENS_A_SEAT],
        [*limits.PLAYER_COMMANDS],
        [*limits.GM_COMMANDS],
        [limits.WRONG_GUESSES.burst, 1 / limits.WRONG_GUESSES.each_second],
    ]
