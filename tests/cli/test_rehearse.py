import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from spookshow.cli.rehearsal_request import comparing, foes_in, prepare
from spookshow.engine.refusal import Refusal

PAGE = (Path(__file__).parents[2] / "docs" / "rehearsal.md").read_text(encoding="utf-8")
EXAMPLES = [shlex.split(line)[2:] for line in re.findall(r"(?m)^spookshow rehearse .*", PAGE)]
SAID = ("The worst run", "aim for a 90% chance", "Weapon: chainsaw", "Players: 3")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "alley.yaml").write_text(re.search(r"(?s)```yaml\n(.*?)```", PAGE)[1], "utf-8")
    return tmp_path


def rehearse(folder, *words):
    command = [sys.executable, "-m", "spookshow", "rehearse", *words]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


@pytest.mark.parametrize(("words", "said"), list(zip(EXAMPLES, SAID, strict=True)))
def test_the_manuals_examples_run(folder, words, said):
    done = rehearse(folder, *words, "--runs", "2", "--seed", "1")
    assert (done.returncode, done.stderr) == (0, "")
    assert said in done.stdout
    assert (folder / "alley.html").exists() == ("--html" in words)


def test_a_refused_step_is_named_and_the_fight_is_still_played(folder):
    with (folder / "alley.yaml").open("a", encoding="utf-8") as script:
        script.write("  - {do: spawn, kind: hoboe}\n")
    done = rehearse(folder, "alley.yaml", "--runs", "30", "--json")
    assert done.returncode == 1 and done.stderr.startswith("alley.yaml:6: ")
    report = json.loads(done.stdout)
    assert report["runs"] == 30 and sum(report["outcomes"].values()) == pytest.approx(1)


def test_a_missing_file_is_no_traceback(folder):
    done = rehearse(folder, "nothing.yaml")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("nothing.yaml") and "Traceback" not in done.stderr


def test_flags_are_read_or_explained(folder):
    assert foes_in(["hobo=2", "mime", "hobo=1"]) == {"hobo": 3, "mime": 1}
    with pytest.raises(Refusal, match="KIND=COUNT"):
        foes_in(["hobo=-1"])
    with pytest.raises(Refusal, match="two values"):
        comparing("weapon=bat")
    with pytest.raises(Refusal, match="whole adventure"):
        prepare("rent-asunder", fit="fair")
