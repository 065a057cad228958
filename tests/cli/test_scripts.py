import json
import re
import shlex
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest
from typer.testing import CliRunner

from spookshow.cli import build_app
from spookshow.dice.notation import BadNotation, odds_of, parse
from spookshow.games import GAME_IDS

ROOT = Path(__file__).parents[2]
APP = build_app()


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def spookshow(line, **files):
    for name, text in files.items():
        Path(f"{name}.yaml").write_text(text, encoding="utf-8")
    return CliRunner().invoke(APP, shlex.split(line), catch_exceptions=False)


def doc(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_a_bad_step_is_refused_at_its_turn_and_the_run_goes_on():
    script = """
    Game: Pumpkin
    Rulings: {Ties: Succeed}
    Steps:
      - {do: add_character, name: no, traits: {Nimble: "2"}}
      - {do: tset}
      - 7
      - {Do: Test, Who: NO, traits: [nimble], difficulty: "6", dice: {Roll: ["4"]}}
    """
    run = spookshow("run s.yaml --json", s=script)
    results = [json.loads(line) for line in run.stdout.splitlines()]
    assert run.exit_code == 1
    assert [each["ok"] for each in results] == [True, False, False, True]
    assert results[3]["outcome"] == "success"
    story = spookshow("run s.yaml").stdout
    assert 'Step 2 (line 6) is refused as bad_command: There is no command "tset"' in story
    assert "4 + 2 Nimble = 6, to reach 6" in story


@pytest.mark.parametrize("flags", ["", "--json"])
def test_a_player_gets_the_same_whatever_the_secrets(flags):
    script = """
    game: pumpkin
    title: SECRET
    steps:
      - {do: note, text: SECRET}
      - {do: add_character, name: SECRET, role: npc, hidden: true}
      - {do: harm, who: SECRET, amount: SECRET}
      - {do: add_character, name: "[red]Ada"}
      - {do: roll, expression: d1000 SECRET, secret: true}
      - {do: test, who: SECRET, difficulty: 5, odds: true}
      - {do: whisper, to: "[red]Ada", text: Duck!}
    """
    first, second = (
        spookshow(f"run s.yaml --as [RED]ada --seed 1 {flags}", s=script.replace("SECRET", secret))
        for secret in ("Canary", "Other")
    )
    assert first.output == second.output
    assert "to [red]Ada: Duck!" in first.stdout
    assert 'Did you mean "[red]Ada"?' in spookshow("run s.yaml --as [red]Adda").stderr


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("steps: []", "s.yaml:1: The file names no game."),
        ("steps: []\ngame: clown", 's.yaml:2: There is no game "clown". Did you mean "clowns"?'),
        ("game: pumpkin\nstep: []", 's.yaml:2: There is no field "step". Did you mean "steps"?'),
        ("game: pumpkin\nsteps: []\nrulings: {ties: 3}", 's.yaml:3: "rulings.ties" must be fail'),
    ],
)
@pytest.mark.parametrize("command", ["run", "validate"])
def test_an_unreadable_script(command, script, said):
    run = spookshow(f"{command} s.yaml", s=script)
    assert (run.exit_code, run.stdout) == (2, "")
    assert run.stderr.startswith(said)


def test_validate_finds_slips_in_every_file_but_lets_a_rule_bar_a_step():
    run = spookshow(
        "validate a.yaml b.yaml c.yaml",
        a="game: clowns\nsteps:\n- {do: spawn, kind: mim}",
        b="game: clowns\nsteps:\n- {do: undo}",
        c="format: 1\ntype: pack\ngame: pumpkin\nitems:\n- {name: a, size: big}\n- {nme: b}",
    )
    assert run.exit_code == 2
    assert run.stdout == "b.yaml: a sound script.\n"
    assert re.findall(r"^\S+", run.stderr, re.M) == ["a.yaml:3:", "c.yaml:5:", "c.yaml:6:"]


@pytest.mark.parametrize("game", GAME_IDS)
def test_each_games_own_data_is_a_sound_pack(game):
    pack = (ROOT / "src/spookshow/games" / game / "data/pack.yaml").read_text(encoding="utf-8")
    assert spookshow("validate p.yaml", p=pack).output == "p.yaml: a sound pack.\n"


def test_roll():
    assert spookshow("roll 2d1 -1 run!").stdout == "2d1 − 1 # run!: 1\n    2d1 1+1 = 2\n"
    assert json.loads(spookshow("roll d2 --odds --json").stdout)["odds"] == {"1": "1/2", "2": "1/2"}
    assert spookshow("roll 100000d6").exit_code == spookshow("roll d6 --ods").exit_code == 2


def test_roll_loads_neither_pydantic_nor_a_game():
    command = [sys.executable, "-X", "importtime", "-m", "spookshow", "roll", "d6"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "typer" in loaded
    assert not re.search(r"pydantic|spookshow\.games|fastapi", loaded)


def test_odds_tables():
    def rows(words):
        return json.loads(spookshow(f"odds {words} --json").stdout)[0]["rows"]

    assert rows("clowns checks")["+2"]["9"] == "5/12"
    assert rows("clowns checks --ruling ties=succeed")["+2"]["9"] == "7/12"
    assert rows("clowns weapons")["chainsaw"]["Mime"] == str(Fraction(35 * 242, 36 * 243 * 6))
    assert rows("clowns freak_out")["0"]["collapse"] == "5/18"
    assert rows("clowns laughter")["+2"]["deadpan"] == "1/36"
    assert rows("pumpkin tests")["+2"]["7"] == "1/2"
    assert rows("pumpkin exchanges")["0"] == {"win": "9/20", "tie": "1/10", "loss": "9/20"}
    assert 'Did you mean "tests"?' in spookshow("odds pumpkin test").stderr


@pytest.mark.parametrize("name", ["scripts.md", "dice.md"])
def test_the_commands_in_the_docs_run(name):
    files = dict(re.findall(r"`(\w+)\.yaml`:\s+```yaml\n(.*?)```", doc(name), re.S))
    lines = re.findall(r"^spookshow (.*)", doc(name), re.M)
    assert lines
    for line in lines:
        assert spookshow(line, **files).exit_code == 0, line


def test_the_notation_in_the_docs_is_read_as_they_say():
    read, _, rest = doc("dice.md").partition("## What is refused")
    refused, _, rest = rest.partition("## Limits")
    rows = re.compile(r"^\| `(.*?)` \| `(.*?)` \|", re.M)
    assert rows.findall(read)
    for typed, echo in rows.findall(read):
        assert str(parse(typed)) == echo
    for typed, better in rows.findall(refused):
        assert parse(better)
        with pytest.raises(BadNotation):
            parse(typed)
    for typed in re.findall(r"`(\d+d\w+)`", rest):
        assert odds_of(parse(typed))


def test_in_json_a_number_may_be_quoted_but_is_never_text():
    steps = [{"do": "spawn", "kind": "mime", "count": "2"}, {"do": "note", "text": 5}]
    played = spookshow("run s.yaml --json", s=json.dumps({"game": "clowns", "steps": steps}))
    spawned, noted = map(json.loads, played.output.splitlines())
    assert len(spawned["view"]["cast"]) == 2
    assert noted["error"]["message"] == '"text" must be text, not 5.'
