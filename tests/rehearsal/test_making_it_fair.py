"""A proposal changes only the foes, says who, and is one step."""

from collections import Counter
from pathlib import Path

import pytest

from spookshow.adventures.format.loading import load_adventure
from spookshow.director import autoplay
from spookshow.games import GAME_IDS
from spookshow.rehearsal import fitting
from spookshow.rehearsal.charts import lay_out
from spookshow.rehearsal.jobs import reports
from spookshow.web.render.rehearsal_report import findings
from spookshow.web.render.templates import env
from tests.games.clowns.samples import SURVIVORS
from tests.games.pumpkin.samples import FIGHT as BRAWL
from tests.rehearsal.scenes import rehearse, steps_of, table_with

PARTY = {"pumpkin": BRAWL[:2], "clowns": SURVIVORS[:2]}
STOCK = {"pumpkin": "Goblin Rowdy", "clowns": "hobo"}
NO_KEY = Path(__file__).parents[1] / "adventures" / "inputs" / "no-key.yaml"


@pytest.fixture(autouse=True)
def quick_search(monkeypatch):
    monkeypatch.setattr(fitting, "TRIAL_RUNS", 20)


def folk(*names):
    return [{"do": "add_ready_made", "template": name} for name in names]


def cast(table):
    return [each["name"] for each in table.view()["cast"]]


def proposals(table, level="fair", **asked):
    return rehearse(table, fit=level, runs=5, **asked)["proposals"]


def test_townsfolk_are_neither_sent_off_nor_cloned_and_one_undo_takes_it_back():
    baker = {"do": "add_quick_npc", "name": "Baker", "hp": 3}
    goblins = folk(*["Goblin Rowdy"] * 9)
    table = table_with("pumpkin", [*BRAWL[:2], baker, *folk("Mayor Gourdon"), *goblins])
    before, frozen, found = cast(table), table.frozen, proposals(table)
    assert found
    for proposal in found:
        table.submit({"do": "recast", "foes": proposal["foes"]})
        after, said = cast(table), proposal["changes"]
        assert after[:4] == before[:4]
        assert set(proposal["foes"]) <= set(table.game.tactics.stock_kinds(table.state))
        assert "Keeps Baker and Mayor Gourdon among the foes." in said
        assert all(name in said for name in before if name not in after)
        assert ("Brings on" in said) == bool(set(after) - set(before))
        table.submit({"do": "take_back"})
        assert table.frozen == frozen


def test_every_npc_fights_unless_named_as_a_bystander():
    table = table_with("pumpkin", [*BRAWL[:2], *folk("Old Hob", "Bailiff Imp", "Goblin Rowdy")])
    assert list(rehearse(table, runs=1)["foes"]) == ["Old Hob", "Bailiff Imp", "Goblin Rowdy"]
    picked = {"Baroness Nightshade": 1, "Goblin Rowdy": 2}
    assert rehearse(table, runs=1, foes=picked)["foes"] == picked
    friends = ["old hob", "Bailiff Imp"]
    for proposal in proposals(table, bystanders=friends):
        assert "Hob" not in proposal["label"] + proposal["changes"]
    table.submit({"do": "recast", "foes": {"Night Reaper": 1}, "bystanders": friends})
    assert cast(table)[2:] == ["Old Hob", "Bailiff Imp", "Night Reaper"]


def test_a_fit_to_picked_foes_tells_what_would_change_at_the_table():
    table = table_with("pumpkin", [*BRAWL[:2], *folk("Treacle Lurker")])
    first = proposals(table, "tough", foes={"miss ledger": 1, "Goblin Rowdy": 1})[0]
    assert first["foes"]["Miss Ledger"] == 1
    assert "Miss Ledger" in first["changes"].partition("Sends off")[0]
    assert first["changes"].endswith("Sends off Treacle Lurker.")
    table.submit({"do": "recast", "foes": first["foes"]})
    assert rehearse(table, runs=1)["foes"] == first["foes"]


def test_npcs_stay_in_the_rehearsal_as_they_will_at_the_table():
    janitor = {"do": "add_character", "name": "Janitor", "role": "npc"}
    table = table_with("clowns", [*SURVIVORS[:1], janitor])
    picked = rehearse(table, runs=30, foes={"hobo": 3})
    table.submit({"do": "recast", "foes": {"hobo": 3}})
    assert rehearse(table, runs=30) == picked


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.parametrize("how", ["won", "fled"])
def test_new_foes_belong_to_the_scripted_fight_and_leave_with_it(game, how):
    fight = {"foes": [STOCK[game]], "fight": {"won": {"go": "hall"}, "fled": {"go": "hall"}}}
    scenes = {"yard": {"title": "Yard", **fight}, "hall": {"title": "Hall", "go": "home"}}
    script = {"format": 1, "type": "adventure", "game": game, "title": "Yard", "scenes": scenes}
    start = {"do": "start_adventure", "document": script | {"endings": {"home": {"title": "Home"}}}}
    table = table_with(game, [*PARTY[game], start, {"do": "set_scene"}])
    party, other = cast(table)[:2], {"pumpkin": "Bailiff Imp", "clowns": "mime"}[game]
    table.submit({"do": "recast", "foes": {other: 3}})
    assert Counter(rehearse(table, runs=1)["foes"]).total() == 3
    table.submit({"do": "end_fight", "how": how})
    table.submit({"do": "set_scene"})
    assert cast(table) == party


def test_a_clown_that_a_player_runs_stays_and_others_are_proposed():
    table = table_with("clowns", [*SURVIVORS, {"do": "spawn", "kind": "hobo"}])
    table.submit({"do": "assign", "who": "Hobo Clown 1", "seat": table.add_seat("Pat").id})
    found = proposals(table, "tough")
    assert len(found) == 3
    assert all("Keeps Hobo Clown 1" in each["changes"] for each in found)
    table.submit({"do": "recast", "foes": found[0]["foes"]})
    assert len(cast(table)) == 5 + sum(found[0]["foes"].values())
    assert "Hobo Clown 1" in cast(table)


def test_an_adventure_with_no_way_out_is_cut_off_soon_so_that_a_time_limit_can_hold(monkeypatch):
    turns, submit = [], autoplay.BareTable.submit
    monkeypatch.setattr(autoplay.BareTable, "submit", lambda *a: turns.append(1) or submit(*a))
    steps = steps_of(table_with("clowns", []), story=load_adventure(NO_KEY), adventure=True)
    *_, report = reports(steps, seconds=-1)
    assert (report["status"], report["runs"]) == ("out_of_time", 1)
    assert 0 < len(turns) < 1000
    assert lay_out(report).verdict.startswith("No verdict: 100%")


def test_a_proposal_that_only_sends_foes_off_can_be_applied():
    table = table_with("pumpkin", [*BRAWL[:2], *folk("Baroness Nightshade", "Night Reaper")])
    report = rehearse(table, fit="fair", runs=5)
    assert [each["foes"] for each in report["proposals"]] == [{}]
    context = findings(report) | {"may_apply": True, "bystanders": []}
    assert "Make these the foes" in env.get_template("rehearsal/findings.html").render(context)
