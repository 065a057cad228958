import json
import re
import shlex

import pytest
from typer.testing import CliRunner

from spookshow.adventures.format.loading import bundled, bundled_ids
from spookshow.cli import build_app
from spookshow.games import GAME_IDS
from tests.adventures.showing import LEAVE, adventure
from tests.adventures.test_checks import DOCS, EXAMPLE


@pytest.fixture
def spookshow(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    app = build_app()

    def run(*words, typed="", code=0):
        data = ["--data", "saves"] if words[0] == "play" else []
        result = CliRunner().invoke(app, [*words, *data], input=typed, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result.output

    return run


@pytest.fixture
def doors(tmp_path):
    jump = {"label": "Jump", "check": {"ability": "run", "difficulty": 9}, "go": "attic"}
    attic = {"title": "Attic", "text": "[red]x **Honk** :clown:", "go": "home"}
    document = adventure(more={"attic": attic}, notes="CANARY", choices=[jump, LEAVE])
    (tmp_path / "doors.json").write_text(json.dumps(document), encoding="utf-8")
    return "doors.json"


def test_the_manuals_example_runs_as_it_says(spookshow, tmp_path):
    (tmp_path / "laundry.yaml").write_text(EXAMPLE, encoding="utf-8")
    block = re.search(r"```console\n(.*?)```", (DOCS / "adventures.md").read_text("utf-8"), re.S)[1]
    checked, watched, played = (
        spookshow(*shlex.split(line)[1:], typed="\n" + "1\n" * 300) for line in block.splitlines()
    )
    assert "sound" in checked
    assert "The End" in watched
    assert "The End" in played


def test_play_shows_odds_saves_and_carries_on_without_the_file(spookshow, doors, tmp_path):
    first = spookshow("play", doors, typed="9\n1 2\nnonsense\n1\nq\n")
    assert "numbers from 1 to 4" in first
    assert re.search(r"1\. Jump .*Bo.* 72% to succeed", first)
    assert "[red]x **Honk** :clown:" in first
    assert "CANARY" not in first
    assert "Carrying on" in spookshow("play", doors)
    (tmp_path / doors).unlink()
    last = spookshow("play", typed="1\n1\n")
    assert ("Carry on with Trial: Attic" in last, "The End: Home" in last) == (True, True)


def test_a_players_own_words_are_read_as_a_trick_and_told(spookshow):
    typed = "\n2\nSpray Mime 2 with the HOSE\nn\nthrow a chair at the mime\n\nq\n"
    told = spookshow("play", "last-laugh-motel", "--seed", "2", typed=typed)
    assert re.search(r"1\. Hinder Mime 2 with the fire hose +\d+% to hinder", told)
    assert "If it fails, " in told
    assert "Bernadette: “throw a chair at the mime”" in told
    assert "Spray" not in told


def test_a_question_is_put_to_the_oracle(spookshow, doors):
    told = spookshow("play", doors, typed="1\nIs it haunted?\n5\nq\n")
    assert re.search(r"5\. Very likely +90% of a yes", told)
    assert re.search(r"The player asks the oracle: Is it haunted\?\s+(Yes|No)", told)


def test_undo_in_the_terminal_returns_to_the_choice(spookshow, doors):
    assert "The End: Home" in spookshow("play", doors, typed="1\n1\nu\n2\n")


def test_a_seed_repeats_the_story(spookshow):
    words = ("play", bundled_ids()[0], "--auto", "--seed", "5")
    assert spookshow(*words) == spookshow(*words)


def test_adventures_are_listed(spookshow):
    listed = json.loads(spookshow("adventures", "--json"))
    assert {each["id"]: each["title"] for each in listed} == {
        name: bundled(name).title for name in bundled_ids()
    }
    assert all(name in spookshow("adventures") for name in bundled_ids())


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_starter_is_playable_and_never_overwrites(spookshow, game):
    spookshow("new-adventure", "mine.yaml", "--game", game)
    assert "The End" in spookshow("play", "mine.yaml", "--auto", "--seed", "1")
    assert "already there" in spookshow("new-adventure", "mine.yaml", code=2)


def test_trouble_is_named(spookshow):
    assert "no such file" in spookshow("play", "nonesuch.yaml", code=2)
    assert "cannot be written" in spookshow("new-adventure", "no/folder.yaml", code=2)
    assert "no game" in spookshow("new-adventure", "mine.yaml", "--game", "chess", code=2)
