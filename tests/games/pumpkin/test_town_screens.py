"""The town as each seat's screens draw it."""

import json
import re
from html import unescape
from random import Random

import pytest

from spookshow import Refusal, Table, direct
from spookshow.engine.seat import GM, STAGE
from spookshow.games.pumpkin.presentation.town_offers import AFOOT
from spookshow.games.pumpkin.town.format.loading import bundled_town
from spookshow.hosting.room import Room
from spookshow.web.render import art
from spookshow.web.render.templates import env
from spookshow.web.render.view_context import ViewContext

ODD = '<textarea>Tom & "Jo"'
DIALOGS = ("person", "town_map", "town_moves", "improvise")


def drawn(table, seat, about="", dialogs=DIALOGS):
    context = ViewContext(Room(table), seat, {"about": about}, "").context()
    names = ["table/main.html", *(f"pumpkin/dialogs/{each}.html" for each in dialogs)]
    names = ["stage/live.html"] if seat is STAGE else names
    return "".join(env.get_template(each).render(context) for each in names)


def commands_in(html):
    return [json.loads(unescape(each)) for each in re.findall('data-command="(.*?)"', html)]


def test_every_place_has_a_drawing_of_its_own():
    assert {f"place-{key}" for key in bundled_town().places} <= art.symbols("pumpkin/map")


def test_a_packs_town_is_drawn_as_text_and_its_secrets_are_the_gms(town):
    person = {
        "name": ODD,
        "haunt": "shed",
        "want": "CANARY",
        "grudge": "CANARY",
        "secret": "CANARY",
    }
    trouble = {"title": ODD, "text": ODD, "notes": "CANARY", "ignored": "CANARY", "people": "tom"}
    pack = {
        "places": {"shed": {"name": ODD, "side": "west", "about": ODD, "dusk": ODD, "night": ODD}},
        "people": {"tom": person},
        "troubles": {"mess": trouble | {"ways": [{"label": ODD, "then": "CANARY"}]}},
    }
    town.do("homebrew", town=pack)
    town.do("go", place="shed")
    town.do("lay_hex", spell="earworm", place="shed")
    town.do("draw_trouble", trouble="mess")
    town.do("draw_rumour", secret=True)
    rumour = town.table.log(GM)[-1]["facts"]["text"]
    for seat in (GM, town.pat, STAGE):
        html = "".join(drawn(town.table, seat, about) for about in ("", "Grub", "tom"))
        assert "<textarea>" not in html
        assert re.search(r'data-side="west"(?:(?!data-side).)*data-key="shed"', html, re.S)
        for secret in ("CANARY", bundled_town().spells["earworm"].name):
            assert (secret in html) == seat.is_gm
        assert rumour not in unescape(html)


def test_with_no_gm_a_phone_has_a_control_for_every_offer():
    table, chance, groups = Table("pumpkin", seed=3), Random(3), set()
    table.submit({"do": "start_adventure", "adventure": "open-town", "directed": True})
    seats = {seat.id: seat for seat in (table.add_seat("Ann", host=True), table.add_seat("Bo"))}
    for seat, part in zip(seats.values(), ("Maud Hemlock", "Lucian Pale"), strict=True):
        table.submit({"do": "take_part", "name": part}, seat)
    while awaited := direct(table):
        seat = seats[awaited[0]]
        offers = [each for each in table.offers(seat) if each.group != "table"]
        if who := offers[0].command.get("who"):
            html = drawn(table, seat, who, DIALOGS[1:])
            sendable = commands_in(html)
            for offer in offers:
                # A form adds the place, or the approach and the aim.
                formed = {"do": offer.command["do"], "who": who}
                if offer.command["do"] in ("go", "improvise"):
                    assert any(formed.items() <= each.items() for each in sendable), offer
                else:
                    assert offer.command in sendable, offer
                groups.add(offer.group)
        offers = [each for each in offers if each.price.startswith(AFOOT)] or offers
        group = chance.choice(sorted({each.group for each in offers}))
        table.submit(chance.choice([e for e in offers if e.group == group]).command, seat)
    assert groups >= {"trouble", "hand", "do", "talk", "cast", "improvise", "shop", "go"}


def test_a_question_from_the_builder_is_on_paper_and_outlasts_mending(town):
    table, sheet = town.table, {"do": "add_character", "name": "Dot", "spells": ["stitch"]}
    with pytest.raises(Refusal, match="no question called"):
        table.submit(sheet | {"question": "Why me?"}, town.pat)
    table.submit(sheet | {"question": "do i belong here?"}, town.pat)
    mended = table.submit(sheet | {"replaces": "Dot", "kind": "imp"}, town.pat)
    printed = table.game.paper.sheet(mended["view"]["cast"][-1])
    spell = bundled_town().spells["stitch"]
    assert printed.lines["Wonders (House)"] == "Do I belong here?"
    assert printed.columns[-1].entries == [(spell.name, f"rank {spell.rank}, {spell.price} candy")]
