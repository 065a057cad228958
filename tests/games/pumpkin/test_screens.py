"""Every screen and dialog, drawn for each seat in awkward states."""

import json
import re
from html import unescape

import pytest

from spookshow.engine.seat import GM
from spookshow.hosting.room import Room
from spookshow.web.render.templates import env
from spookshow.web.render.view_context import ViewContext

NAME = '<textarea>Tom & "Jo"'
DIALOGS = env.list_templates(filter_func=lambda name: name.startswith("pumpkin/dialogs/"))
STATES = {
    "empty": [{"do": "remove", "who": name} for name in ("Grub", "Hob", "Imp")],
    "veiled brawl": [
        {"do": "settings", "hide_foe_numbers": True},
        {"do": "edit", "who": "Hob", "traits": {"CANARY": 1}},
        {"do": "engage", "who": "Grub", "targets": ["Hob", "Imp"]},
    ],
    "called": [{"do": "call", "who": ["Grub", "Hob"], "difficulty": 5, "reason": NAME}],
    "down": [{"do": "harm", "who": "Grub", "amount": 20}],
    "in hell": [{"do": "harm", "who": "Grub", "amount": 99}],
    "odd names": [
        {"do": "add_character", "name": NAME, "traits": {NAME: 1, "items": 1}, "items": [NAME]},
        {"do": "edit", "who": NAME, "skills": {NAME: 1}, "tags": {NAME: [NAME], "get": ["x"]}},
        {"do": "assign", "who": NAME, "seat": "Pat"},
        {"do": "homebrew", "monsters": [{"name": NAME}], "people": [{"name": "CANARY"}]},
    ],
}


def drawings(room, seat):
    for about in ("", "Grub", "Hob", "CANARY 1", NAME):
        context = ViewContext(
            room, seat, {"about": about, "who": about, "rival": "Hob"}, ""
        ).context()
        for name in ("table/main.html", *DIALOGS):
            if seat.is_gm or "/gm_" not in name:
                yield env.get_template(name).render(context)


@pytest.mark.parametrize("state", STATES)
def test_names_stay_text_and_secrets_stay_the_gm_s(town, state):
    town.do("add_quick_npc", name="CANARY 1", hidden=True)
    for command in STATES[state]:
        town.table.submit(command)
    room = Room(town.table)
    for seat in (GM, town.pat):
        html = "".join(drawings(room, seat))
        assert "<textarea>" not in html
        assert ("CANARY" in html) == seat.is_gm
        commands = [json.loads(unescape(each)) for each in re.findall('data-command="(.*?)"', html)]
        assert {each["do"] for each in commands if "do" in each} <= set(town.table.rules)
