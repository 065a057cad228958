"""A GM who is no programmer writes a one-shot, by clicks and prose alone, and plays it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.access import barriers
from tests.browser.driving import House, button, dialog, live, press
from tests.browser.editing import (
    card,
    click,
    field,
    group,
    hand_over,
    open_card,
    pick_from,
    saved,
    upload,
    write,
)
from tests.serving import Server

pytestmark = pytest.mark.long
# Each picture is known on a screen by its width.
PORTRAIT, HANDOUT, PLAN = 120, 130, 140


@pytest.fixture
def house(browser, tmp_path):
    with Server(tmp_path) as server, House(browser, server) as house:
        yield house


def shows(image, width):
    expect(image.first).to_have_js_property("naturalWidth", width)


def write_the_car_park(page):
    click(page, "Write one")
    button(page, "Start from nothing: Clown").click()
    write(saved(page), {"Title": "Mall Rats", "Pitch": "Late-night shopping. Very late."})
    click(page, "Write the first scene")
    page.keyboard.type("Car Park")
    write(card(page), {"Read aloud": "One very small car has taken every space."})
    hand_over(field(card(page), "Read aloud"), "paste", HANDOUT)
    click(dialog(page), "Handout")
    write(group(page, "Handout 1"), {"Caption": "Staff rota"})
    click(page, "Finds")
    page.keyboard.type("gift card")


def write_the_food_court(page):
    click(page, "Write the next scene")
    page.keyboard.type("Food Court")
    write(card(page), {"Read aloud": "Ho, says something. Ho. Honk.", "Notes": "He is CANARY."})
    pick_from(group(page, "Backdrop"), "Choose", "Food court")
    click(page, "Floor plan")
    hand_over(group(page, "Floor plan").get_by_text("drop or paste"), "drop", PLAN)
    shows(group(page, "Floor plan").locator("img"), PLAN)
    click(page, "Add a foe")
    assert barriers(page) == []
    click(dialog(page), "Make a new clown")
    page.keyboard.type("Mall Santa")
    upload(group(page, "Portrait"), PORTRAIT)
    shows(group(page, "Portrait").locator("img"), PORTRAIT)
    click(page, "Back to Food Court")


def make_the_fight_fair(page):
    danger = page.get_by_role("region", name="How deadly it is")
    danger.get_by_label("For a party of").select_option("2")
    write(group(page, "Foe 1"), {"How many": "9"})
    expect(danger).to_contain_text("party of 2")
    expect(danger.locator(".chip")).not_to_have_text(re.compile("Easy|Fair"))
    click(danger, "Make it fair")
    expect(danger.locator(".chip")).to_have_text("Fair")
    assert barriers(page) == []
    return int(field(group(page, "Foe 1"), "How many").input_value() or 1)


def write_the_roof_through_a_power_cut(page, house):
    house.expected.append("ERR_CONNECTION|ERR_EMPTY_RESPONSE")
    click(page, "Write the next scene")
    page.keyboard.type("The Roof")
    saved(page).keyboard.type("top")
    house.server.kill()
    write(card(page), {"Read aloud": "The sleigh is double-parked."})
    expect(page.locator("#saved")).to_have_text("Not saved yet")
    house.server.start()
    saved(page)


def test_a_mall_one_shot_is_written_balanced_kept_through_a_kill_and_played(house):
    first = house.device()
    first.goto(house.server.gm_link)
    write_the_car_park(first)
    write_the_food_court(first)
    santas = make_the_fight_fair(first)
    write_the_roof_through_a_power_cut(first, house)
    first.context.close()

    # Another device has nothing but what the server kept.
    gm = house.device()
    gm.goto(house.server.gm_link)
    gm.get_by_role("link", name="Edit: Mall Rats").click()
    roof = open_card(saved(gm), "The Rooftop")
    expect(field(roof, "Read aloud")).to_have_value("The sleigh is double-parked.")
    expect(gm.locator("#verdict")).to_have_text("Ready for a GM")
    click(gm, "Play or share")
    assert barriers(gm) == []
    button(dialog(gm), "Run it as GM").click()

    code = live(gm).locator("html").get_attribute("data-code")
    phones = [house.phone(code, name) for name in ("Ada", "Bo")]
    for phone in phones:
        press(phone, "Surprise me")
    press(gm, "Set up: Car Park")
    expect(phones[0].locator("#main")).to_contain_text("One very small car")
    expect(phones[0].locator("img[data-picture]")).to_have_count(0)
    press(gm, "Show Staff rota")
    for phone in phones:
        shows(phone.locator("#handout img"), HANDOUT)
    press(gm, "Hand out gift card")

    press(gm, "Set up: Food Court")
    expect(gm.locator("#gm-script")).to_contain_text("CANARY")
    for phone in phones:
        shows(phone.get_by_alt_text("The floor plan"), PLAN)
        pins = phone.locator("[data-pin^='Mall Santa']")
        expect(pins).to_have_count(santas)
        shows(pins.locator("img"), PORTRAIT)
        assert "CANARY" not in phone.content()
    assert press(phones[0], "Mall Santa 1")["outcome"]
    press(gm, "They got away")
    press(gm, "Set up: The Rooftop")
    expect(phones[1].locator("#main")).to_contain_text("The sleigh is double-parked.")
    press(gm, "Set up: The End")
    for phone in phones:
        expect(phone.get_by_role("link", name="Roll the credits").first).to_be_visible()
