from itertools import pairwise
from math import sqrt
from random import Random

from spookshow.games.clowns.automatic.tactics import TACTICS
from spookshow.games.clowns.rules.pack import bundled
from spookshow.rehearsal.fight import FightTrial
from spookshow.rehearsal.findings import chance_of
from spookshow.rehearsal.setups import against, ready
from tests.games.clowns.samples import SURVIVORS
from tests.rehearsal.scenes import rehearse, table_with


def test_more_clowns_are_never_safer():
    empty, wins = FightTrial("clowns", table_with("clowns", SURVIVORS).frozen), []
    for count in range(1, 51):
        runs = 100 if count <= 8 else 15
        tally = against(empty, {"hobo": count}).play(range(1000 * count, 1000 * count + runs))
        wins.append((chance_of("win", tally)["value"], runs))
    for (fewer, runs), (more, other_runs) in pairwise(wins):
        both = (fewer + more) / 2
        assert more - fewer <= 3 * sqrt(both * (1 - both) * (1 / runs + 1 / other_runs))
    assert wins[0][0] > 0.9 > wins[3][0] > 0.4 > wins[5][0] > wins[49][0] == 0


def test_harm_is_put_down_to_its_cause():
    table = table_with("clowns", SURVIVORS)
    hobos, fat = (rehearse(table, runs=100, foes={kind: 3})["harm"] for kind in ("hobo", "fat"))
    assert hobos["bile"]["value"] == 0 < fat["bile"]["low"]
    assert 0 < hobos["gut_busters"]["low"] < hobos["blows"]["low"]
    assert hobos["bites"]["low"] > 0


def test_a_gut_buster_that_is_due_lands_however_soon_the_fight_ends():
    steps = [
        *SURVIVORS[:2],
        {"do": "harm", "who": "Ada", "amount": 10},
        {"do": "call", "who": ["Ada"], "check": "laughter"},
        {"do": "answer", "who": "Ada", "dice": {"roll": [1, 1]}},
        {"do": "spawn", "kind": "hobo"},
    ]
    assert rehearse(table_with("clowns", steps), runs=100)["fates"]["Ada"]["dead"]["value"] == 1


def test_tactics_ask_nothing_that_the_rules_refuse():
    """Any party, gear, conditions and clowns: a refusal would be raised."""
    chance, pack, outcomes = Random(4), bundled(), set()
    troubles = ["panicked", "hiding", "gut_busted", "fever", "wet_pants", "busy", "fled"]
    for seed in range(40):
        steps = [each | {"items": chance.sample(list(pack.items), 3)} for each in SURVIVORS]
        steps[3] |= {"role": "npc"}
        steps.append({"do": "add_condition", "who": "Bo", "condition": chance.choice(troubles)})
        for kind in chance.sample(list(pack.clowns), 2):
            count, hidden = chance.randint(1, 3), chance.random() < 0.3
            steps += TACTICS.bring_on(kind, count, hidden=hidden)
        plan = chance.choice(["finish", "cautious", "run"])
        fight = ready(FightTrial("clowns", table_with("clowns", steps).frozen, plan, seed))
        outcomes |= {outcome for outcome, _, _ in fight.play(range(8)).examples}
    assert outcomes == {"win", "escape", "loss"}
