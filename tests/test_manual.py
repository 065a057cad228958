"""The examples and links of the README and of the pages that no other test covers."""

import re
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from spookshow import Table

ROOT = Path(__file__).parents[1]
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


def test_the_architecture_example_is_a_rule_that_players_may_send():
    made = {}
    exec(example("docs/architecture.md", "python"), made)
    assert made["rules"]["juggle"].players == ("who",)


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
