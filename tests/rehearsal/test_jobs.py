import threading

import pytest

from spookshow.adventures.format.loading import bundled, catalogue
from spookshow.adventures.running.recasting import recasting
from spookshow.engine.refusal import Refusal
from spookshow.games import GAME_IDS
from spookshow.rehearsal.charts import lay_out
from spookshow.rehearsal.findings import in_words
from spookshow.rehearsal.fitting import AIMS
from spookshow.rehearsal.jobs import reports
from spookshow.web.render.rehearsal_report import report_page
from tests.games.clowns.samples import SURVIVORS
from tests.games.pumpkin.samples import FIGHT as BRAWL
from tests.rehearsal.scenes import rehearse, steps_of, table_with
from tests.samples import samples_of

ALONE = [SURVIVORS[3], {"do": "spawn", "kind": "famous", "name": "Star"}]


def first_adventure(game):
    return bundled(next(each["id"] for each in catalogue() if each["game"] == game))


def estimates(part):
    if isinstance(part, dict) and "low" in part:
        yield part
    for each in part.values() if isinstance(part, dict) else part if type(part) is list else ():
        yield from estimates(each)


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_figures_of_a_fight_add_up(game):
    report = rehearse(table_with(game), runs=300, tactics="cautious")
    assert sum(report["outcomes"].values()) == pytest.approx(1)
    assert sum(band["value"] for band in report["turns"]["spread"]) == pytest.approx(1)
    falls = [next(iter(fates.values()))["value"] for fates in report["fates"].values()]
    assert sum(falls) == pytest.approx(report["fallen"]["value"])
    assert report["harm"]["blows"]["low"] > 0
    assert all(each["low"] <= each["value"] <= each["high"] for each in estimates(report))
    worst = report["stories"]["disaster"]
    assert worst["outcome"] == "loss" and all(worst["fates"].values())


def test_an_infection_counts_even_if_its_victim_dies():
    report = rehearse(table_with("clowns"), runs=300)
    infected, carriers = (
        sum(fates[fate]["value"] for fates in report["fates"].values())
        for fate in ("infected", "carrier")
    )
    assert infected == pytest.approx(report["harm"]["bites"]["value"], abs=1e-4)
    assert 0 < carriers < infected


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_sooner_they_run_the_more_get_away(game):
    table = table_with(game)
    finish, cautious, run = (
        rehearse(table, runs=150, tactics=plan) for plan in ("finish", "cautious", "run")
    )
    assert finish["outcomes"]["escape"] == 0
    assert 0 < cautious["outcomes"]["escape"] < run["outcomes"]["escape"]
    assert finish["outcomes"]["loss"] > run["outcomes"]["loss"]


@pytest.mark.parametrize(("game", "level"), [("clowns", "tough"), ("pumpkin", "massacre")])
def test_a_proposal_once_applied_is_as_hard_as_was_asked(game, level):
    table = table_with(game, samples_of(game).FIGHT[2:] if game == "clowns" else BRAWL[:2])
    proposals = rehearse(table, fit=level, runs=100, tactics="run")["proposals"]
    assert len({each["label"] for each in proposals}) == 3
    for command in recasting(table.game, table.state, proposals[-1]["foes"]):
        table.submit(command)
    report = rehearse(table, runs=300, seed=9)
    assert in_words(report["foes"]) == proposals[-1]["label"]
    assert report["outcomes"]["win"] == pytest.approx(AIMS[level], abs=0.1)


def test_recasting_keeps_who_fits_and_keeps_a_plan_secret():
    table = table_with("pumpkin", [*BRAWL[:2], BRAWL[3], BRAWL[3]])
    assert recasting(table.game, table.state, {"old hob": 1, "Goblin Rowdy": 1}) == [
        {"do": "remove", "who": "Old Hob 2"},
        {"do": "add_ready_made", "template": "Goblin Rowdy", "role": "npc", "hidden": True},
    ]


@pytest.mark.parametrize(
    ("game", "what", "values"),
    [
        ("pumpkin", "weapon", ["fist", "Chainsaw"]),
        ("clowns", "weapon", ["punch", "chainsaw"]),
        ("clowns", "clown_attack", ["2d6+speed", "1d6+speed"]),
    ],
)
def test_a_comparison_finds_the_better_side(game, what, values):
    report = rehearse(table_with(game), runs=200, compare={"what": what, "values": values})
    assert report["difference"]["low"] > 0
    assert "luck" not in lay_out(report).verdict


def test_the_tables_own_options_count():
    fierce, feeble = (
        rehearse(table_with("clowns", rulings={"clown_attack": value}), runs=200)
        for value in ("2d6+speed", "1d6+speed")
    )
    assert feeble["rulings"]["clown_attack"] == "1d6+speed"
    assert feeble["intervals"]["win"][0] > fierce["intervals"]["win"][1]


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_whole_adventure_says_how_it_ends_and_where_people_die(game):
    adventure = first_adventure(game)
    report = rehearse(table_with(game, []), story=adventure, adventure=True, runs=4)
    assert sum(each["value"] for each in report["endings"].values()) == pytest.approx(1)
    deaths = sum(each["deaths"]["value"] for each in report["scenes"].values())
    assert deaths == pytest.approx(report["fallen"]["value"])
    assert report["scenes"][adventure.opening]["reached"]["value"] == 1
    assert report["difficulty"] in report_page(report)


@pytest.mark.parametrize("game", GAME_IDS)
def test_each_scene_of_an_adventure_can_be_rehearsed_ahead(game):
    adventure, table = first_adventure(game), table_with(game)
    here = rehearse(table, runs=1)["foes"]
    planned = [
        rehearse(table, story=adventure, scene=name, runs=2)["foes"]
        for name, scene in adventure.scenes.items()
        if scene.foes
    ]
    assert planned and all(planned) and planned != [here] * len(planned)


def test_it_stops_when_cancelled_or_out_of_time():
    table, cancel = table_with("pumpkin"), threading.Event()
    cancel.set()
    *_, cancelled = reports(steps_of(table, runs=10**6), 600, cancel)
    *_, late = reports(steps_of(table, runs=10**6, fit="fair"), -1)
    assert (cancelled["status"], late["status"]) == ("cancelled", "out_of_time")
    assert 0 < cancelled["runs"] < 100 and cancelled["stories"]
    assert "cancelled early" in lay_out(cancelled).terms
    assert "time limit" in report_page(late)


@pytest.mark.parametrize(
    ("steps", "asked", "complaint"),
    [
        (BRAWL[:2], {}, "bring on or name some foes"),
        (BRAWL[2:], {"fit": "fair"}, "no PC"),
        (BRAWL, {"foes": {"Old Hog": 1}}, "Old Hob"),
        (BRAWL, {"foes": {"Old Hob": 200}}, "at most 200"),
        (BRAWL, {"runs": 0}, "at least 1"),
        (BRAWL, {"scene": "hall"}, "no adventure"),
        (BRAWL, {"compare": {"what": "weapon", "values": ["fist", "shovle"]}}, "shovel"),
        (BRAWL, {"compare": {"what": "ties", "values": ["fail", "win"]}}, "succeed"),
        (BRAWL, {"players": 3}, 'takes no "players"'),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(steps, asked, complaint):
    with pytest.raises(Refusal, match=complaint):
        steps_of(table_with("pumpkin", steps), **asked)


def test_a_saved_report_stands_alone_and_keeps_names_as_text():
    steps = [BRAWL[0] | {"name": "<script>{x}"}, BRAWL[2]]
    page = report_page(rehearse(table_with("pumpkin", steps), runs=20))
    assert "&lt;script&gt;{x}" in page
    assert not [each for each in ("<script", "href=", "src=", "url(", "@import") if each in page]


@pytest.mark.parametrize(
    ("game", "steps", "outcome"),
    [
        ("pumpkin", [BRAWL[0], BRAWL[2], {"do": "harm", "who": "Old Hob", "amount": 25}], "win"),
        ("pumpkin", [BRAWL[0], BRAWL[2], {"do": "harm", "who": "Grub", "amount": 50}], "loss"),
        ("clowns", [*ALONE, {"do": "harm", "who": "Star", "amount": 99}], "win"),
        ("clowns", [*ALONE, {"do": "harm", "who": "Di", "amount": 99}], "loss"),
        ("clowns", [*ALONE, {"do": "harm", "who": "Di", "amount": 99, "temporary": True}], "loss"),
        ("clowns", [*ALONE, {"do": "add_condition", "who": "Di", "condition": "fled"}], "escape"),
    ],
)
def test_a_fight_that_is_already_decided_says_so(game, steps, outcome):
    report = rehearse(table_with(game, steps), runs=10)
    assert report["outcomes"][outcome] == 1
    assert "How it ends" in report_page(report)
