"""Rehearsal against its floor, as whole processes in turn; then memory, and cost by crowd size.

python -m benchmarks.fight
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from spookshow.dice.seeded import SeededDice
from spookshow.games.clowns.automatic.tactics import TACTICS
from spookshow.rehearsal.fight import FightTrial
from spookshow.rehearsal.setups import after, against, state_of
from spookshow.table.script import load_script

HERE = Path(__file__).parent
SCRIPT = HERE / "fight.yaml"
FLOOR = [sys.executable, str(HERE / "fight_floor.py")]
REHEARSE = [sys.executable, "-m", "spookshow", "rehearse", str(SCRIPT), "--json", "--seed", "1"]
ROUNDS = 5
# As it was in format 1, so that the figure follows the code and not the feature.
MOTEL = [*REHEARSE[:4], str(HERE / "motel.yaml"), "--json", "--seed", "1", "--runs", "200"]


def measure(*command: str) -> dict[str, float]:
    """Wall seconds and, where the system tells, CPU seconds and the largest process's memory."""
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        used = {}
        if hasattr(os, "wait4"):
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            mib = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
            used = {"cpu_s": usage.ru_utime + usage.ru_stime, "peak_mib": mib}
    if process.returncode:
        raise SystemExit(f"{command} failed.")
    return {"wall_s": time.perf_counter() - began, **used}


def medians(rounds: list[dict[str, float]]) -> dict[str, float]:
    return {key: round(median(each[key] for each in rounds), 2) for key in rounds[0]}


def ratio(pairs: list[tuple[dict[str, float], dict[str, float]]]) -> float:
    return round(median(ours["wall_s"] / floor["wall_s"] for floor, ours in pairs), 2)


def microseconds_an_action(clowns: int) -> float:
    """Over five turns, for a party sturdy enough to last them against any crowd."""
    script = load_script(SCRIPT)
    table = script.table(1)
    for step in script.steps:
        table.submit(step)
    fight = against(FightTrial("clowns", table.frozen), {"hobo": clowns})
    party = TACTICS.party(state_of(fight))
    sturdy = {"do": "edit", "max_hp": 999, "hp": 999}
    fight = after(fight, (sturdy | {"who": who.name} for who in party))
    actions, seconds = 0, 0.0
    for seed in range(12_000 // clowns):
        feature = state_of(fight)
        bout = TACTICS.bout(feature, SeededDice(seed))
        bout.begin("finish")
        for turn in range(1, 6):
            began = time.perf_counter()
            over = bout.take_turn()
            seconds += time.perf_counter() - began
            actions += sum(each.acted_in == turn for each in feature.cast)
            if over:
                break
    return round(seconds / actions * 1e6, 1)


def main() -> None:
    with tempfile.TemporaryDirectory() as bytecode:
        # An installed program starts from compiled bytecode, so a first run leaves some.
        os.environ["PYTHONPYCACHEPREFIX"] = bytecode
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        for command in ([*FLOOR, "1"], [*REHEARSE, "--runs", "1"]):
            measure(*command)
        compare()


def compare() -> None:
    pairs = [
        (measure(*FLOOR, "10000"), measure(*REHEARSE, "--runs", "10000")) for _ in range(ROUNDS)
    ]
    motels = [(measure(*FLOOR, "10000"), measure(*MOTEL)) for _ in range(ROUNDS)]
    figures = {
        "floor": medians([floor for floor, _ in pairs]),
        "rehearse_10000": medians([ours for _, ours in pairs]),
        "wall_ratio": ratio(pairs),
        "motel_200": medians([ours for _, ours in motels]),
        "motel_wall_ratio": ratio(motels),
        "rehearse_100000": medians([measure(*REHEARSE, "--runs", "100000")]),
        "us_an_action": {count: microseconds_an_action(count) for count in (6, 60)},
    }
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
