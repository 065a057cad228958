"""Exact odds against icepool, which shares no code with the rules."""

from fractions import Fraction

import pytest
from icepool import d10

from tests.games.pumpkin.town import Town


def exact(die):
    return {name: str(Fraction(ways, die.denominator())) for name, ways in die.items() if ways}


def by_sign(lead, ahead, level, behind):
    return exact(lead.map(lambda n: ahead if n > 0 else behind if n else level))


@pytest.mark.parametrize(("ties", "level"), [("fail", "failure"), ("succeed", "success")])
def test_tests_and_answers(ties, level):
    town = Town(ties=ties)
    side = {"who": "Grub", "traits": ["Nimble"], "skill": "Swing", "odds": True}
    assert town.do("test", **side, difficulty=3)["odds"] == {"success": "1"}
    for difficulty in range(1, 16):
        expected = by_sign(d10 + 3 - difficulty, "success", level, "failure")
        assert town.do("test", **side, difficulty=difficulty, roll=True)["odds"] == expected
        town.do("call", who=["Grub"], difficulty=difficulty, roll=True)
        assert town.do("answer", **side)["odds"] == expected
        town.do("waive", who="Grub")


@pytest.mark.parametrize("modifier", range(-12, 15, 2))
def test_opposed_rolls(town, modifier):
    town.do("engage", who="Grub", targets=["Imp", "Hob"])
    hob = {"who": "Hob", "traits": ["Strong"]}
    sides = {"who": "Grub", "skill": "Swing", "modifier": modifier, "opponent": hob, "odds": True}
    lead = (d10 + 1 + modifier) - (d10 + 2)
    assert town.do("contest", **sides)["odds"] == by_sign(lead, "win", "tie", "loss")
    assert town.do("melee", **sides)["odds"] == by_sign(lead - 2, "win", "tie", "loss")
    shot = town.do("missile", **sides, weapon="crossbow", cover={"hard": 1})
    assert shot["odds"] == by_sign(lead - 2 - 1, "hit", "miss", "miss")
