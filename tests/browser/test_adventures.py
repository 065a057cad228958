"""Adventures by clicks alone: solo, with two phones and no GM, and from a GM's script."""

import json

import pytest
from playwright.sync_api import expect

from spookshow.adventures.format.loading import catalogue
from tests.adventures.showing import LEAVE, adventure
from tests.adventures.test_checks import EXAMPLE
from tests.browser.access import barriers
from tests.browser.driving import PHONE, button, dialog, feature, live, press

# Taps what a player in a hurry would, and says whether the story has ended.
HURRY_ALONG = """() => {
    const shown = (selector) => [...document.querySelectorAll(`#main ${selector}`)]
        .find((each) => each.checkVisibility());
    const moves = ["answer", "flee", "break_away", "attack", "pass"]
        .map((name) => shown(`button[data-command*='"do":"${name}"']`));
    // The same choice every time could go round in circles.
    const votes = document.querySelectorAll("#choices button[data-command]");
    (moves.find(Boolean) ?? votes[Math.floor(Math.random() * votes.length)])?.click();
    return Boolean(shown("#tale.ended"));
}"""

TO_THE_FOOT = "scrollTo(0, document.body.scrollHeight)"


def as_file(text, name="mine.yaml"):
    return {"name": name, "mimeType": "text/yaml", "buffer": text.encode()}


def home(house, size=PHONE):
    page = house.device(size)
    page.goto(house.server.gm_link)
    return page


def story(page):
    return page.locator("#tale")


def credits_link(scope):
    return scope.get_by_role("link", name="Roll the credits")


@pytest.mark.long
def test_one_player_takes_a_bundled_feature_to_an_ending(brisk_house):
    page = home(brisk_house)
    button(feature(page, "Last Laugh Motel"), "Play with no GM").click()
    press(story(live(page)), "Play ")
    press(page, "Roll the film")
    expect(story(page)).to_contain_text("What do you do?")
    assert barriers(page) == []
    page.wait_for_function(HURRY_ALONG, polling=50, timeout=180_000)
    expect(story(page)).to_contain_text("The End")
    button(page, "Go on to a sequel").click()
    expect(dialog(page).get_by_role("heading")).to_have_text("Pick a sequel")
    press(dialog(page), "The Greatest Show Left")
    expect(story(page)).to_contain_text("Now showing")


@pytest.mark.long
def test_two_phones_vote_their_way_to_an_ending_with_no_gm(house):
    rooms = {name: {"title": name.title(), "go": "home"} for name in ("attic", "cellar")}
    doors = [{"label": f"Try the {name}", "go": name} for name in rooms]
    call = {"difficulty": 5, "traits": ["Clever", "Nimble"]}
    document = adventure("pumpkin", more=rooms, choices=doors, calls=[call])
    host = home(house)
    host.get_by_label("Your name").fill("Hal")
    host.get_by_label("Play it with no GM").set_input_files(as_file(json.dumps(document)))
    code = live(host).locator("html").get_attribute("data-code")
    guest = house.phone(code, "Gus")
    for page, part in ((host, "Ada"), (guest, "Bo")):
        press(page, f"Play {part}")
    for page in (host, guest):
        press(page, "Roll the film")
    expect(guest.locator("#call").get_by_role("checkbox", name="Nimble")).to_be_checked()
    expect(guest.locator("#call input")).to_have_count(1)
    guest.evaluate(TO_THE_FOOT)
    expect(guest.locator("#to-tale")).to_be_hidden()
    for page in (host, guest):
        page.locator("[data-urgent] button.primary").first.click()
        expect(page.locator("[data-urgent]")).to_have_count(0)
    press(guest, "Try the cellar")
    expect(story(guest)).to_contain_text("Waiting for Hal")
    guest.evaluate(TO_THE_FOOT)
    guest.evaluate("import('/static/js/notices.js').then((notices) => notices.tell('Too late.'))")
    expect(story(guest)).not_to_be_in_viewport()
    assert press(host, "Try the attic")["view"]["story"]["settled"]
    expect(story(guest)).to_contain_text("Attic")
    expect(story(guest)).to_be_in_viewport(ratio=1)
    expect(guest.locator("#notice")).to_be_empty()

    house.expected.append("WebSocket|ERR_CONNECTION")
    house.server.restart()
    press(live(host), "Go on")
    button(host, "Don’t wait").click()
    expect(story(guest)).to_contain_text("The End")
    expect(credits_link(story(guest))).to_have_attribute("href", f"/credits/{code}")

    button(host, "Go on to a sequel").click()
    sequel = next(each for each in catalogue() if each["game"] == "pumpkin")
    press(dialog(host), sequel["title"])
    expect(story(guest)).to_contain_text(sequel["title"])


def test_a_gm_runs_a_script_and_the_stage_shows_its_text(house):
    gm, code, token = house.gm("clowns")
    stage = house.seated(code, house.server.stage(code, token), path="stage")
    button(gm, "Menu").click()
    button(gm, "Adventures and homebrew").click()
    upload = dialog(gm).get_by_label("Upload an adventure or a pack")
    upload.set_input_files(as_file(EXAMPLE.replace("kind: mime", "kind: mimme")))
    expect(gm.locator("#notices")).to_contain_text('Did you mean "mime"')
    document = adventure(text="It is dark.", notes="CANARY", foes=["mime"], choices=[LEAVE])
    upload.set_input_files(as_file(json.dumps(document)))
    press(gm.locator("#gm-script"), "Ada")
    press(gm, "Set up: Hall")
    expect(gm.locator("#gm-script")).to_contain_text("CANARY")
    expect(stage.locator("#ring")).to_contain_text("It is dark.")
    expect(stage.locator("#main")).to_contain_text("Mime 1")
    assert "CANARY" not in stage.content()
    assert barriers(gm) == []
    for name in ("They won", "Leave", "Set up: Home"):
        press(gm, name, exact=True)
    expect(stage.get_by_role("heading", name="Home")).to_be_visible()
    expect(credits_link(gm.locator("#gm-script"))).to_be_visible()
