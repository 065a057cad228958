"""Open play at the terminal."""

from typer.testing import CliRunner

from spookshow.cli import build_app
from spookshow.cli.terminal import playthrough


def play(tmp_path, *flags, typed=""):
    words = ["play", "open-town", "--seed", "2", "--data", str(tmp_path), *flags]
    result = CliRunner().invoke(build_app(), words, input=typed, catch_exceptions=False)
    assert result.exit_code == 0
    return " ".join(result.output.split())


def test_the_same_command_carries_on_tomorrow_in_the_same_town(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        # The first of every menu, and Enter when asked about tomorrow.
        patch.setattr(playthrough, "hear", lambda prompt: "1" if prompt else "")
        first = play(tmp_path)
    assert "Evening 1" in first
    assert "And So to Bed" in first
    purse = first.rpartition("; ")[0].rpartition("; ")[2]

    second = play(tmp_path, typed="c\nq\n")
    assert "Evening 2" in second
    assert "Whom will you play" not in second
    assert "Wonders:" in second
    assert purse.endswith("candy") and f"with {purse}" in second
    assert "Evening 1" in play(tmp_path, "--new", typed="\nq\n")


def test_a_game_left_in_a_trouble_says_what_it_was(tmp_path):
    first = play(tmp_path, typed="1 2\n1\nq\n")
    assert "Pilfer: Help Maud Hemlock" in first
    text = play(tmp_path, typed="q\n").partition("Trouble for Maud Hemlock: ")[2][:40]
    assert text and text in first
