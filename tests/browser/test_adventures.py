"""Adventures by clicks alone: solo, with two phones and no GM, and from a GM's script."""

import json

import pytest
from playwright.sync_api import expect

from spookshow.adventures.loading import catalogue
from tests.adventures.showing import LEAVE, adventure
from tests.adventures.test_checks import EXAMPLE
from tests.browser.access import barriers
from tests.browser.driving import PHONE, button, dialog, live, press

pytestmark = pytest.mark.browser

# Taps what a player in a hurry would, and says whether the story has ended.
HURRY_ALONG = """() => {
    const shown = (selector) => [...document.querySelectorAll(`#main ${selector}`)]
        .find((each) => each.checkVisibility());
    const moves = ["answer", "flee", "break_away", "attack", "pass", "vote"]
        .map((name) => shown(`button[data-command*='"do":"${name}"']`));
    const otherPart = shown("#due") && [...document.querySelectorAll("#playing button")]
        .find((each) => shown("#due").textContent.includes(JSON.parse(each.dataset.ui).who));
    (moves.find(Boolean) ?? otherPart)?.click();
    return Boolean(shown("#tale.ended"));
}"""


def as_file(text, name="mine.yaml"):
    return {"name": name, "mimeType": "text/yaml", "buffer": text.encode()}


def home(house, size=PHONE):
    page = house.device(size)
    page.goto(house.server.gm_link)
    return page


def story(page):
    return page.locator("#tale")


def test_one_player_takes_an_uploaded_adventure_to_an_ending(house):
    page = home(house)
    page.get_by_label("Play it with no GM").set_input_files(as_file(EXAMPLE))
    press(live(page), "Play Dot")
    page.get_by_text("Play another part as well").click()
    press(page, "Play Ravi")
    press(page, "Roll the film")
    expect(story(page)).to_contain_text("One enormous shoe")
    expect(story(page)).not_to_contain_text("one good idea")
    assert barriers(page) == []
    press(page, "Stand your ground")
    expect(story(page)).to_contain_text("A Full Load")
    page.wait_for_function(HURRY_ALONG, polling=300, timeout=180_000)
    expect(story(page)).to_contain_text("The End")


def test_two_phones_vote_their_way_to_an_ending_with_no_gm(house):
    rooms = {name: {"title": name.title(), "go": "home"} for name in ("attic", "cellar")}
    doors = [{"label": f"Try the {name}", "go": name} for name in rooms]
    document = adventure("pumpkin", more=rooms, choices=doors, calls=[{"difficulty": 5}])
    host = home(house)
    host.get_by_label("Your name").fill("Hal")
    host.get_by_label("Play it with no GM").set_input_files(as_file(json.dumps(document)))
    code = live(host).locator("html").get_attribute("data-code")
    guest = house.phone(code, "Gus")
    for page, part in ((host, "Ada"), (guest, "Bo")):
        press(page, f"Play {part}")
    for page in (host, guest):
        press(page, "Roll the film")
    for page in (host, guest):
        page.locator("[data-urgent] button.primary").first.click()
        expect(page.locator("[data-urgent]")).to_have_count(0)
    press(guest, "Try the cellar")
    expect(story(guest)).to_contain_text("Waiting for Hal")
    press(host, "Try the attic")
    expect(story(guest)).to_contain_text("Attic")

    house.expected.append("WebSocket|ERR_CONNECTION")
    house.server.restart()
    press(live(host), "Go on")
    button(host, "Don’t wait").click()
    expect(story(guest)).to_contain_text("The End")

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


def test_a_bundled_feature_starts_from_the_home_page(house):
    page, feature = home(house), catalogue()[0]
    button(page.get_by_role("form", name=feature["title"]), "Play with no GM").click()
    expect(story(live(page))).to_contain_text(feature["title"])
