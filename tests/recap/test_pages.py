"""The recap and the sheets, as they are served."""

import re

import pytest
from markdown_it import MarkdownIt

from spookshow.games import GAME_IDS
from tests.web.in_process import InProcess

NPC = {"do": "add_character", "role": "npc"}


@pytest.fixture
def api():
    with InProcess() as api:
        yield api


def served(api, game, commands, *paths):
    code, gm = api.table(game)
    for command in commands:
        api.send(code, gm, command)
    return [api.call("GET", f"/api/tables/{code}/{path}", gm).text for path in paths]


def test_paragraphs_stay_paragraphs(api):
    said = [{"do": "say", "text": "Fog.\n\n# A horn."}, {"do": "note", "text": "One.\nTwo."}]
    markdown, page = served(api, "clowns", said, "recap?format=markdown&secrets=true", "recap")
    html = MarkdownIt().render(markdown)
    assert "<blockquote>\n<p>Fog.</p>\n<p># A horn.</p>\n</blockquote>" in html
    assert "One.</p>\n<p>Two.</p>" in html
    assert "Fog.\n\n# A horn." in page


@pytest.mark.parametrize("game", GAME_IDS)
def test_npcs_who_have_left_get_one_credit_each(api, game):
    visit = [NPC | {"name": "Janitor"}, {"do": "remove", "who": "Janitor"}]
    mistake = [{"do": "add_ready_made", "name": "Oops"}, {"do": "withdraw", "who": "Oops"}]
    (markdown,) = served(api, game, [*visit, *visit, *mistake], "recap?format=markdown")
    assert re.findall(r"(?m)^- .*", markdown) == ["- Janitor: Left the story"]


def test_someone_who_was_never_seen_gets_none(api):
    lurker = [NPC | {"name": "Lurker", "hidden": True}, {"do": "remove", "who": "Lurker"}]
    assert "Lurker" not in served(api, "pumpkin", lurker, "recap")[0]


@pytest.mark.parametrize("game", GAME_IDS)
def test_no_two_pcs_share_a_face(api, game):
    more = {"template": "witch"} if game == "pumpkin" else {}
    party = [{"do": "add_ready_made", "name": f"Mo {n}", **more} for n in range(6)]
    pages = served(api, game, party, "recap", "sheets", "sheets?who=Mo 5")
    credits, sheets, own = (re.findall(r'<img class="(face.*?)" src="(.*?)"', e) for e in pages)
    assert len(set(credits)) == 6
    assert (sheets, own) == (credits, credits[-1:])


def test_a_sequel_is_a_new_part(api):
    script = {"format": 1, "type": "adventure", "game": "pumpkin", "title": "Errand"}
    scenes = {"shop": {"title": "Shop", "go": "lane"}, "lane": {"title": "Lane", "go": "home"}}
    script |= {"scenes": scenes, "endings": {"home": {"title": "Home"}}}
    feature = [{"do": "start_adventure", "document": script}, *[{"do": "set_scene"}] * 3]
    commands = [{"do": "add_ready_made"}, *feature, *feature]
    (markdown,) = served(api, "pumpkin", commands, "recap?format=markdown")
    assert re.findall(r"(?m)^### (.*)", markdown) == [
        *("Scene 1: Shop", "Scene 2: Lane"),
        *("Part 2, scene 1: Shop", "Part 2, scene 2: Lane"),
    ]
