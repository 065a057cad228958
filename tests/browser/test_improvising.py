"""Improvising by taps alone: solo on a phone, and with a GM who rules on it."""

import json

from playwright.sync_api import expect

from tests.adventures.test_scenery import DOCUMENT
from tests.browser.access import barriers
from tests.browser.driving import PHONE, button, caught_up, dialog, live, press, story

# Those of the foes and main moves that the dock, or the foot of the screen, cuts off.
OUT_OF_SIGHT = """() => [...document.querySelectorAll(".tiles > *, .price")]
    .filter((each) => each.getBoundingClientRect().bottom > dock.getBoundingClientRect().top)
    .map((each) => each.textContent)"""


def test_a_lone_player_gets_a_party_and_a_fight_that_fits_the_phone(house):
    page = house.device(PHONE)
    page.goto(house.server.gm_link)
    file = {"name": "mine.json", "mimeType": "text/plain", "buffer": json.dumps(DOCUMENT).encode()}
    page.locator("#own-feature").set_input_files(file)
    press(live(page), "Play Ada")
    expect(page.locator("#tale")).to_contain_text("Deadly for a party of 1")
    press(page, "Make it a party of 3")
    press(page, "Roll the film")
    expect(page.locator(".tiles .offer")).to_have_count(9)
    assert (page.evaluate(OUT_OF_SIGHT), barriers(page)) == ([], [])

    button(page, "Improvise").click()
    dialog(page).get_by_label("In your own words").fill("<b>Fries</b> with that?")
    dialog(page).get_by_label("Mime 2").check()
    dialog(page).get_by_label("the deep-fat fryer").check()
    expect(dialog(page).locator(".headline")).to_contain_text("37%")
    press(dialog(page), "Try it")
    expect(page.locator("#great-moment")).to_contain_text("Ada introduces Mime 2 to the lunch")
    expect(story(page)).to_contain_text("Ada: “<b>Fries</b> with that?”")
    expect(button(page.locator("#own"), "deep-fat fryer")).to_have_count(0)


def test_the_gm_furnishes_a_scene_and_rules_on_an_idea_in_one_click(house):
    gm, code, token = house.gm()
    phone = house.phone(code, "Ann")
    press(phone, "Coach Dill")
    house.server.send(code, token, {"do": "spawn", "kind": "hobo"})
    button(gm, "Task", exact=True).click()
    press(dialog(gm), "Barricade the door")
    button(gm, "Scenery", exact=True).click()
    press(dialog(gm), "the forklift")
    gm.keyboard.press("Escape")

    button(phone, "Improvise").click()
    dialog(phone).get_by_label("Work at the task").check()
    dialog(phone).get_by_label("the forklift").check()
    press(gm, "Take away the forklift")
    expect(dialog(phone).locator(".withdrawn")).to_contain_text("the forklift")
    dialog(phone).get_by_label("Nothing").check()
    dialog(phone).get_by_label("In your own words").fill("I use the vicar")
    press(dialog(phone), "Ask the GM")
    expect(gm.locator("#idea")).to_contain_text("I use the vicar")
    press(gm, "Refuse")
    press(phone.locator("#own"), "Barricade the door")
    assert press(gm, "Easier, +2")["outcome"] == "success"
    expect(phone.locator("#own").get_by_role("img", name="1 of 3")).to_be_visible()


def test_calls_and_attacks_can_be_left_to_the_table(house):
    code, gm = house.server.table()
    phone = house.phone(code, "Ann")
    press(phone, "Coach Dill")

    def send(do, **fields):
        result = house.server.send(code, gm, {"do": do, **fields})
        caught_up(phone, result["view"]["version"])
        return [each["kind"] for each in result["events"]]

    send("spawn", kind="mime", df=99)
    for _ in range(2):
        send("call", check="laughter", modifier=20)
    assert press(phone, "Roll them all")["view"]["calls"] == []
    send("call", check="laughter", modifier=20)
    press(phone, "Always do these for me")
    assert send("call", check="laughter", modifier=20) == ["called", "laugh_deadpan"]

    press(phone, "Punch Mime 1")
    send("end_turn")
    press(phone, "Keep at it")
    assert "attack_punch" in send("end_turn")
    press(phone, "Stop keeping at it")
    assert "attack_punch" not in send("end_turn")
