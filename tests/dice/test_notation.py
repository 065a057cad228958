from fractions import Fraction
from itertools import product
from random import Random

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import d

from spookshow.dice.chances import percent
from spookshow.dice.live import LiveDice
from spookshow.dice.notation import BadNotation, odds_of, parse, roll
from spookshow.dice.notation.terms import Group


def total(text, *faces):
    return roll(parse(text), LiveDice(Random(0).randrange, typed={"roll": faces}))[0]


@pytest.mark.parametrize(
    ("typed", "echo", "faces", "expected"),
    [
        ("!r 2 DICE+1", "2d6 + 1", (3, 4), 8),
        ("[[1d8 - 2]]", "1d8 − 2", (1,), -1),
        ("\uff12\uff44\uff16\uff0b\uff11", "2d6 + 1", (1, 1), 3),
        ("1+2d6*2", "1 + 2d6 × 2", (1, 2), 7),
        ("10-d4-d4", "10 − 1d4 − 1d4", (1, 2), 7),
        ("4d6d1", "4d6kh3", (1, 5, 3, 4), 12),
        ("4d6ph1", "4d6kl3", (1, 5, 3, 4), 8),
        ("1d20+5 adv sneak", "2d20kh1 + 5 # sneak", (3, 15), 20),
        ("d20 disadvantage", "2d20kl1", (3, 15), 3),
        ("d20 disarm it", "1d20 # disarm it", (3,), 3),
        ("2d6ro<=2", "2d6ro<=2", (1, 5, 2), 7),
        ("1d6rr1", "1d6rr=1", (1, 1, 4), 4),
        ("2d6x", "2d6!", (6, 1, 6, 2), 15),
        ("1d6e5", "1d6!=5", (5, 6), 11),
        ("3d6!kh2", "3d6!kh2", (6, 1, 2, 5), 11),
        ("3d6mi3", "3d6min3", (1, 3, 6), 12),
        ("4d6cs>=5", "4d6cs>=5", (1, 5, 6, 4), 2),
        ("4dF+1", "4dF + 1", (1, 1, 2, 3), 0),
        ("d6/2*2", "floor(1d6 / 2 × 2)", (5,), 5),
        ("-d6/2", "floor(−1d6 / 2)", (5,), -3),
        ("ceil(d6/2)", "ceil(1d6 / 2)", (5,), 3),
        ("{d6, d8}kl1", "min(1d6, 1d8)", (5, 2), 2),
        ("d20+2 with advantage", "2d20kh1 + 2", (4, 15), 17),
        ("d20+5 (disadv) to hit", "2d20kl1 + 5 # to hit", (4, 15), 9),
        ("3d6 exploding", "3d6!", (6, 1, 2, 3), 12),
        ("2d6 \u2795\ufe0f 3", "2d6 + 3", (1, 2), 6),
        ("2d6 \u2715 2", "2d6 × 2", (1, 2), 6),
        ("2d6 \u2011 1", "2d6 − 1", (1, 2), 2),
        ("\u202a2d6+1\u202c", "2d6 + 1", (1, 2), 4),
        ("3W6+2", "3d6 + 2", (1, 2, 3), 8),
        ("3\u043a6", "3d6", (1, 2, 3), 6),
        ("2d6+3.", "2d6 + 3", (1, 2), 6),
        ("d00", "1d100", (100,), 100),
        ("2d6 over 7", "2d6 # over 7", (1, 2), 3),
        ("d20 DC 15", "1d20 # DC 15", (3,), 3),
        ("2d6 to hit Mime 1", "2d6 # to hit Mime 1", (1, 2), 3),
        ("d20 double check the exploding van", "1d20 # double check the exploding van", (3,), 3),
        ("d20 think twice", "1d20 # think twice", (3,), 3),
        ("d6[a-b*] #1d4 + 2 [x]", "1d6 [a-b*] # 1d4 + 2 [x]", (5,), 5),
    ],
)
def test_reads_and_echoes(typed, echo, faces, expected):
    assert str(parse(typed)) == echo
    assert total(typed, *faces) == expected


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("", "Expected dice"),
        ("20", '"d20"'),
        ("2d", "how many sides"),
        ("2d6 3", "Expected"),
        ("2d6fire", "Expected"),
        ("2d6 d8", "could be a comment"),
        ("2d6 fire + 3", "could be a comment"),
        ("2d6 plus 3", "could be a comment"),
        ("4d6 kh3", "could be a comment"),
        ("5d10 t8", "5d10cs>=8"),
        ("4d6-L", "4d6dl1"),
        ("2d6 plus three", "could be a comment"),
        ("2d6 with a 3 bonus", "could be a comment"),
        ("2d6 for half damage", "could be a comment"),
        ("2d6/2 rounded up", "could be a comment"),
        ("2d20 highest", "could be a comment"),
        ("4d6 without the lowest", "could be a comment"),
        ("2d6 re-roll ones", '"re-roll ones" could be a comment'),
        ("3d6 exploding on 5", "could be a comment"),
        ("3d6 for damage, exploding", "could be a comment"),
        ("d20 to hit with advantage", "could be a comment"),
        ("1d6x2", "multiply or explode"),
        ("2d6r1", "differs between rollers"),
        ("2d6ro<2", "some rollers"),
        ("5d6>4", "comparison"),
        ("2d6 adv", "single d20"),
        ("4d6kh3!", "cannot follow"),
        ("2d6kh3", "at most 2"),
        ("d6*1.5", "whole numbers"),
        ("6/(d6-1)", "divide by zero"),
        ("6/abs(d6-3)", "divide by zero"),
        ("d6rr<=6", "never stop"),
        ("500d6+501d6", "too many dice"),
        ("100d100!>=2", "too many dice"),
        ("d6*9999999*9999999", "largest total"),
        ("(" * 30 + "d6" + ")" * 30, "too many brackets"),
        ("d6 \x1b[2J", "control character"),
    ],
)
def test_refuses_with_the_cause(typed, why):
    with pytest.raises(BadNotation, match=why):
        parse(typed)


@pytest.mark.parametrize(
    ("typed", "die"),
    [
        ("100d6", lambda: 100 @ d(6)),
        ("10d10kh3", lambda: d(10).highest(10, 3)),
        ("7d8kl4-d4", lambda: d(8).lowest(7, 4) - d(4)),
        ("4d6ro<=2kh3", lambda: d(6).reroll([1, 2], depth=1).highest(4, 3)),
        ("4d6rr3kl2", lambda: icepool.Die([1, 2, 4, 5, 6]).lowest(4, 2)),
        ("3d8min3max6kh2", lambda: d(8).clip(3, 6).highest(3, 2)),
        ("(2d6-7)/2", lambda: (2 @ d(6) - 7) // 2),
        ("max(d6,d8)*d4", lambda: icepool.highest(d(6), d(8)) * d(4)),
        ("6d10cs>=8", lambda: 6 @ d(10).map(lambda face: int(face >= 8))),
        ("4dF", lambda: 4 @ (d(3) - 2)),
    ],
)
def test_odds_match_icepool(typed, die):
    expected = die()
    whole = expected.denominator()
    assert odds_of(parse(typed)) == {str(n): Fraction(w, whole) for n, w in expected.items()}


@pytest.mark.parametrize("typed", ["2d4ro1", "4d4kl2/3", "2d4ro<=2min2kh1", "round(4d4cs<=2/3)"])
def test_odds_are_those_of_rolling(typed):
    totals = [str(total(typed, *faces)) for faces in product(range(1, 5), repeat=4)]
    assert odds_of(parse(typed)) == {each: Fraction(totals.count(each), 256) for each in totals}


@pytest.mark.parametrize("typed", ["d6!", "d10000*d10000", "1000d10000", "2d10000"])
def test_endless_or_huge_odds_are_refused(typed):
    with pytest.raises(BadNotation, match="odds"):
        odds_of(parse(typed))


def test_a_roll_never_goes_through_all_the_faces_of_its_dice(monkeypatch):
    looked_at, worth = [], Group.worth
    monkeypatch.setattr(Group, "worth", lambda *asked: looked_at.append(asked) or worth(*asked))
    assert total("+".join(["d9999"] * 50), *[2] * 50) == 100
    assert 50 <= len(looked_at) <= 500


PIECES = "d6 2d4 3d2 dF d% 2dice 0 1 2 kh kl dl ro rr ! cs min >= <= + - * / ( ) abs( [x] # adv"


@settings(max_examples=500, derandomize=True, deadline=None, database=None)
@given(st.text() | st.lists(st.sampled_from([*PIECES.split(), " "]), max_size=8).map("".join))
def test_any_text_gives_a_result_or_a_refusal(text):
    try:
        expression = parse(text)
    except BadNotation as refusal:
        assert str(refusal).endswith((".", "?"))
        return
    rolled, _ = roll(expression, LiveDice(Random(1).randrange))
    assert roll(parse(str(expression)), LiveDice(Random(1).randrange))[0] == rolled
    try:
        odds = odds_of(expression)
    except BadNotation:
        return
    assert sum(odds.values()) == 1
    assert str(rolled) in odds


def test_a_percentage_is_never_rounded_to_a_certainty():
    chances = [Fraction(0), Fraction(1, 9999), Fraction(1, 3), Fraction(9998, 9999), Fraction(1)]
    assert [percent(each) for each in chances] == ["0%", "<0.1%", "33.3%", ">99.9%", "100%"]
