"""Surprise me, by taps alone, and a GM who draws a card."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.access import barriers
from tests.browser.driving import button, dialog, feature, live, overflows, press, story
from tests.browser.test_adventures import HURRY_ALONG, home

# Making one is seconds of work, at low priority.
PATIENCE = 180_000


def surprise(scope, **order):
    form = scope.get_by_role("form", name="Surprise me")
    for label, value in {"Length": "Short", "Danger": "Gentle", **order}.items():
        field = form.get_by_label(label.replace("_", " "))
        field.fill(value) if label == "Seed" else field.select_option(label=value)
    button(form, "Surprise me").click()
    title = form.locator(".one-sheet h3")
    expect(title).to_be_visible(timeout=PATIENCE)
    return form, title.text_content()


@pytest.mark.long
def test_a_lone_player_is_surprised_improvises_to_an_ending_and_gets_a_sequel(brisk_house):
    page = home(brisk_house)
    feature(page, "Surprise me")
    form, title = surprise(page, Seed="57", Party_of="1")
    expect(button(form, "Play with no GM")).to_be_in_viewport()
    assert (overflows(page), barriers(page)) == (False, [])
    with page.expect_download() as saved:
        button(form, "Save the file").click()
    assert saved.value.suggested_filename.endswith("-57.yaml")
    assert f"title: {title}\n" in saved.value.path().read_text(encoding="utf-8")

    button(form, "Play with no GM").click()
    expect(live(page).locator("#banner")).to_contain_text("Seed 57")
    expect(page.locator("#backdrop img")).to_have_attribute("src", re.compile("ferry"))
    press(page, "Play Shaz")
    press(page, "Roll the film")
    press(page, "Go through the duty-free shop")
    button(page.locator(".tiles"), "Improvise").click()
    dialog(page).get_by_label("In your own words").fill("I offer it a piece")
    dialog(page).get_by_label("a yard of triangular chocolate").check()
    press(dialog(page), "Try it")
    expect(story(page)).to_contain_text("Shaz: “I offer it a piece”")
    page.wait_for_function(HURRY_ALONG, polling=50, timeout=PATIENCE)

    button(page, "Go on to a sequel").click()
    form, sequel = surprise(dialog(page), Party_of="1")
    assert not overflows(page)
    button(form, "Start it").click()
    expect(page.locator("#tale.casting > h2")).to_have_text(sequel)
    expect(page.locator("#backdrop img")).not_to_have_attribute("src", re.compile("ferry"))


def test_a_gm_draws_a_card_as_the_next_scene(house):
    gm, code, _ = house.gm()
    phone = house.phone(code, "Ann")
    press(phone, "Coach Dill")
    button(gm, "Next scene").click()
    dialog(gm).get_by_label("Where they are").select_option(label="The museum")
    assert barriers(gm) == []
    press(dialog(gm), "A big fight")
    expect(gm.locator("#gm-script")).to_contain_text("held together by a few pins")
    expect(phone.locator("#tale")).to_contain_text("saddled the tyrannosaurus")
    expect(phone.locator("body")).not_to_contain_text("held together by a few pins")
