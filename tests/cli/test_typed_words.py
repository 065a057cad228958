import os
import subprocess
import sys

import pytest

ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
SCRIPT = """
game: pumpkin
steps:
  - {do: add_character, name: Zoë}
  - {do: whisper, to: Zoë, text: Before.}
  - {do: rename, who: zoë, name: Chloë}
  - {do: whisper, to: Chloë, text: After.}
  - {do: add_character, name: Zoë}
  - {do: whisper, to: Zoë, text: Another's.}
"""


def spookshow(*words):
    command = [sys.executable, "-m", "spookshow", *words]
    done = subprocess.run(command, env=os.environ | ASCII, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_a_roll_has_its_accents_in_any_locale():
    assert spookshow("roll", "2d6 épée").startswith("2d6 # épée: ")


@pytest.fixture
def script(tmp_path):
    path = tmp_path / "zoë.yaml"
    path.write_text(SCRIPT, encoding="utf-8")
    return str(path)


def test_a_player_is_found_in_any_locale_and_followed_through_a_new_name(script):
    told = spookshow("run", script, "--as", "ZOË")
    assert [each in told for each in ("Before.", "After.", "Another")] == [True, True, False]


def test_a_file_is_named_as_it_was_typed(script):
    assert spookshow("validate", script) == f"{script}: a sound script.\n"
