"""Rehearsals against exact answers, and against themselves."""

import json
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from spookshow.dice.seeded import ReplayedDice, SeededDice
from spookshow.engine.play import Play
from spookshow.engine.referee import carry_out, read
from spookshow.engine.seat import GM
from spookshow.games import GAME_IDS
from spookshow.games.clowns.rules.combat.blows import Aim, Mark, roll_attack
from spookshow.rehearsal.estimates import difference, mean, share
from spookshow.rehearsal.fight import MOST_TURNS, FightTrial
from spookshow.rehearsal.setups import ready
from spookshow.rehearsal.tally import Tally
from spookshow.rehearsal.workers import Workers
from tests.rehearsal.scenes import near, rehearse, table_with


def duellist(name, role, bonus, hp, weapon):
    stance = {"melee": {"traits": ["Strong"], "weapon": weapon}}
    sheet = {"traits": {"Strong": bonus}, "hp": hp, "items": [weapon], "stance": stance}
    return {"do": "add_character", "name": name, "role": role, **sheet}


@cache
def duel(mine, theirs):
    """The chance of a win at +2 with a knife against +1 with a shovel. Ties change nothing."""
    if mine <= 0 or theirs <= 0:
        return Fraction(mine > 0)
    leads = [a + 2 - b - 1 for a, b in product(range(1, 11), repeat=2) if a + 1 != b]
    after = (
        duel(mine, theirs - lead - 1) if lead > 0 else duel(mine + lead - 3, theirs)
        for lead in leads
    )
    return sum(after) / len(leads)


def test_a_duel_matches_its_recurrence():
    steps = [duellist("Ada", "pc", 2, 14, "knife"), duellist("Hob", "npc", 1, 17, "shovel")]
    report = rehearse(table_with("pumpkin", steps), runs=6000)
    assert near(report["outcomes"]["win"], duel(14, 17), 6000)
    assert not near(report["outcomes"]["win"], duel(17, 14), 6000)
    assert report["fates"]["Ada"]["down"]["value"] == report["outcomes"]["loss"]


@pytest.mark.parametrize(
    ("game", "attack"),
    [
        ("clowns", {"do": "attack", "who": "Ada", "target": "Hobo Clown 1"}),
        ("clowns", {"do": "attack", "who": "Hobo Clown 1", "target": "Ada"}),
        ("pumpkin", {"do": "melee", "who": "Grub", "opponent": {"who": "Old Hob"}}),
    ],
)
def test_single_attacks_fall_as_their_odds_say(game, attack):
    table, dice, runs = table_with(game), SeededDice(5), 3000
    odds = table.submit(attack | {"odds": True})["odds"]
    rule, command = read(table.rules, attack, GM)
    plays = (Play(table.game.thaw(table.frozen), dice) for _ in range(runs))
    outcomes = [carry_out(play, rule, command) for play in plays]
    assert set(outcomes) == set(odds)
    for outcome, chance in odds.items():
        assert near(outcomes.count(outcome) / runs, Fraction(chance), runs), outcome


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_run_owes_nothing_to_the_runs_before_it(game):
    table = table_with(game)
    before = table.frozen
    fight, backwards = ready(FightTrial(game, before, "cautious", 3)), Tally()
    for run in reversed(range(60)):
        backwards.add(fight.play(range(run, run + 1)))
    assert backwards.counts == fight.play(range(60)).counts
    assert table.game.freeze(table.state) == before


def test_a_seed_gives_one_answer_with_any_number_of_workers():
    tables = [table_with(game) for game in GAME_IDS]
    alone = [rehearse(table, runs=200) for table in tables]
    with Workers(2) as workers:
        shared = [rehearse(table, workers, runs=200) for table in tables]
    assert json.dumps(shared) == json.dumps(alone)
    assert rehearse(tables[0], runs=200, seed=2)["harm"] != alone[0]["harm"]


@pytest.mark.parametrize("plan", ["finish", "cautious", "run"])
@pytest.mark.parametrize("game", GAME_IDS)
def test_a_story_is_the_run_that_was_counted(game, plan):
    fight = ready(FightTrial(game, table_with(game).frozen, plan, 7))
    for (outcome, _, turns), run in list(fight.play(range(40)).examples.items())[:8]:
        story = fight.story(run)
        assert (story["outcome"], len(story["turns"])) == (outcome, turns)
        assert story["turns"][0][0]["text"]


def test_replayed_dice_fall_as_seeded_dice_do():
    def throws(dice):
        totals = [dice.total("a", count) for count in range(1, 9)]
        # Six damage dice are too many for a table, and an explosive decides again and again.
        aims = [Aim(2, 3, count, explosive=True) for count in (1, 3, 6)]
        blows = [dice.decide(roll_attack, aim, Mark(6, 2)) for aim in aims]
        return (
            totals,
            blows,
            dice.secret.highest("b", 3),
            dice.pick("abcdef"),
            dice.secret.pick(range(50)),
        )

    assert all(throws(SeededDice(seed)) == throws(ReplayedDice(seed)) for seed in range(30))


def test_a_fight_that_cannot_end_is_cut_off():
    steps = [duellist("Ada", "pc", 0, 9999, "knife"), duellist("Hob", "npc", 0, 9999, "knife")]
    report = rehearse(table_with("pumpkin", steps), runs=5)
    assert report["outcomes"] == {"win": 0, "escape": 0, "loss": 0, "cut_off": 1}
    assert report["turns"]["mean"]["value"] == MOST_TURNS
    assert report["stories"]["typical"]["outcome"] == "cut_off"


def test_intervals_match_worked_examples():
    def span(estimate):
        return round(estimate["low"], 4), round(estimate["high"], 4)

    assert span(share(81, 263)) == (0.2553, 0.3662)
    assert span(share(0, 20)) == (0, 0.1611)
    assert span(difference(share(48, 80), share(56, 70))) == (0.0524, 0.3339)
    # Fifty 0s and fifty 2s: the standard error is the root of 1/99.
    assert span(mean({2: 50}, 100)) == (0.803, 1.197)
