"""The examples and links of the README and of the pages that no other test covers."""

import re
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace
from ruamel.yaml import YAML

from spookshow import Table
from spookshow.dice.live import LiveDice
from spookshow.engine.play import Play
from spookshow.engine.referee import carry_out, read
from spookshow.engine.seat import GM, STAGE
from spookshow.engine.telling.narration import narrate

ROOT = Path(__file__).parents[1]
ABILITIES = {"run": 1, "cool": 6}
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def example(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.search(rf"```{language}\n(.*?)```", text, re.S)[1]


def play(page):
    script = YAML(typ="safe").load(example(page, "yaml"))
    table = Table(script["game"])
    return [table.submit(step) for step in script["steps"]]


def test_the_clownpocalypse_example():
    results = play("docs/clownpocalypse.md")
    assert results[2]["view"]["calls"][0]["modifier"] == -4
    assert results[4]["outcome"] == "destroyed"


def test_the_pumpkin_town_example():
    results = play("docs/pumpkin-town.md")
    assert results[3]["outcome"] == "success"
    assert [each["candy"] for each in results[-1]["view"]["cast"]] == [3, 2]


def juggle(source, faces, *, role="pc", **rulings):
    """Run an example's command at a table: its outcome, and its sums as a player is told them."""
    made = {}
    exec(source, made)
    table = Table("clowns", rulings)
    table.submit({"do": "add_character", "name": "Ada", "role": role, "abilities": ABILITIES})
    table.submit({"do": "settings", "hide_foe_numbers": True})
    rule, command = read(made["rules"], {"do": "juggle", "who": "Ada"}, GM)
    play = Play(table.state, LiveDice(Random(1).randrange, typed={"roll": faces}))
    outcome = carry_out(play, rule, command)
    assert rule.players == ("who",)
    assert play.state.has_acted(play.state.people["Ada"])
    assert [each.kind for each in play.events] == [f"juggle_{outcome}"]
    events = [replace(each, kind="passed") for each in play.events]
    return outcome, narrate(table.game.wording, events, 1, STAGE, play.state.settings)[0]["sums"]


def test_the_architecture_example_keeps_to_the_ties_option_and_to_hidden_numbers():
    source = example("docs/architecture.md", "python")
    outcome, sums = juggle(source, [4, 4])
    assert (outcome, sums[0]["text"]) == (
        "failure",
        "Juggle 4+4 + 1 Run = 9, needs over 9, by hand",
    )
    assert juggle(source, [4, 4], ties="succeed")[0] == "success"
    assert juggle(source, [4, 5], role="npc") == ("success", [])


def test_the_example_of_the_first_release_still_runs():
    source = (ROOT / "tests/fixtures/released-example.txt").read_text(encoding="utf-8")
    assert [juggle(source, faces)[0] for faces in ([4, 4], [4, 5])] == ["failure", "success"]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text(encoding="utf-8")):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
