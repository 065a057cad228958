"""A whole evening of Clown'pocalypse, by clicks alone. Real dice make the story repeatable."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import House, button, dialog, live, press, story
from tests.serving import Server


def roll(scope, name, *rolls):
    """Press a button, then tap in each roll's faces as the keypad asks for them."""
    keypad = getattr(scope, "page", scope).locator("#keypad")
    button(scope, name).click()
    *most, last = [face for faces in rolls for face in faces]
    for face in most:
        button(keypad, face, exact=True).click()
    with keypad.page.expect_response(
        lambda answer: answer.ok and "/commands" in answer.url
    ) as sent:
        button(keypad, last, exact=True).click()
    return sent.value.json().get("outcome")


def open_sheet(gm, name):
    gm.locator("#people, #clowns").get_by_role("button", name=name).first.click()
    return dialog(gm)


def edit(gm, name, numbers):
    sheet = open_sheet(gm, name)
    sheet.get_by_text("Edit any number").click()
    for label, value in numbers.items():
        sheet.get_by_label(label, exact=True).fill(value)
    press(sheet, "Save")
    button(sheet, "Close").click()


@pytest.mark.long
def test_an_evening(browser, tmp_path):
    with Server(tmp_path) as server, House(browser, server) as house:
        gm = house.device()
        gm.goto(server.gm_link)
        button(gm, "Start Clown").click()
        code = live(gm).locator("#welcome .code").inner_text()
        button(gm, "Menu").click()
        press(gm, "Real dice")
        button(dialog(gm), "Close").click()

        # One builds a survivor, and the other takes a ready-made.
        ada, bo = house.phone(code, "Ada"), house.phone(code, "Bo")
        button(ada, "Build my own").click()
        for ability in ["Cool"] * 2 + ["Brawl"] * 3 + ["Brains"] * 2:
            button(ada, f"More {ability}").click()
        expect(dialog(ada)).to_contain_text("All spent")
        button(ada, "heights").click()
        roll(ada, "Roll hit points", "44")
        expect(ada.locator("#sheet")).to_contain_text("13/13")
        roll(bo, "Priya", "66")
        press(gm, "Priya: bandages")
        button(gm, "Ada…").click()
        press(dialog(gm), "chainsaw")

        # A fight, and a nose that beeps.
        button(gm, "Spawn").click()
        button(gm, "More How many").click()
        press(dialog(gm), "Mime")
        assert roll(ada, "Attack Mime 1 with the chainsaw", "34", "12345", "2") == "nose_beep"
        expect(ada.locator("#idle")).to_contain_text("You go again next turn")
        expect(bo.locator("#call")).to_contain_text("Laughter")
        assert roll(ada, "Roll Laughter", "66") == "deadpan"
        assert roll(bo, "Roll Laughter", "12") == "wet_pants"
        expect(bo.locator("#sheet")).to_contain_text("Cannot hide, and draws clowns. Ends when")

        # A bite, whose clock only the GM can see.
        assert roll(open_sheet(gm, "Mime 2"), "Attack Priya", "55", "6") == "infected"
        expect(gm.locator("#people")).to_contain_text("clown in")
        expect(bo.locator("#sheet")).to_contain_text("Infected")
        assert "clown in" not in bo.content()
        press(gm, "End turn")
        assert roll(ada, "Attack Mime 2 with the chainsaw", "34", "66666", "6") == "destroyed"
        press(gm, "Award Ada")
        expect(ada.locator("#sheet")).to_contain_text("2/10 xp · 1 kill")

        # The change comes, and the player takes over the clown.
        edit(gm, "Ada", {"XP": "10"})
        edit(gm, "Priya", {"Scenes to fever": "0", "Scenes to clown": "1"})
        expect(gm.locator("#due")).to_contain_text("Priya will turn")
        button(gm, "Next scene").click()
        dialog(gm).get_by_label("Title").fill("The big top")
        press(gm, "Cut to scene 2")
        expect(bo.get_by_role("heading", name="Who will you be next?")).to_be_visible()
        button(gm, "Players").click()
        dialog(gm).get_by_label("Give a character").select_option("Priya the Clown")
        dialog(gm).get_by_label("To the seat of").select_option(label="Bo")
        press(dialog(gm), "Give")
        button(dialog(gm), "Close").click()
        expect(button(bo, "Attack Ada")).to_be_visible()

        # A level, taken back and chosen again.
        expect(gm.locator("#due")).to_contain_text("Ada can level up")
        press(ada, "Raise Run")
        press(gm, "Undo")
        expect(ada.locator("#sheet")).to_contain_text("Level 1")
        press(ada, "Raise Brawl")
        expect(ada.locator("#sheet")).to_contain_text("14/14")

        house.expected.append("WebSocket connection|ERR_CONNECTION")
        server.kill()
        expect(ada.locator("#offline")).to_contain_text("Offline")
        server.start()
        for page in (gm, ada, bo):
            expect(live(page).locator(".billing")).to_contain_text("The big top")
        assert roll(bo, "Attack Ada", "66", "3") == "wounded"
        expect(ada.locator("#sheet")).to_contain_text("11/14")

        button(gm, "Sequel").click()
        expect(dialog(gm).get_by_label("chainsaw")).to_be_checked()
        press(gm, "Start the sequel")
        for kept in ("Level 2", "14/14", "chainsaw"):
            expect(ada.locator("#sheet")).to_contain_text(kept)
        roll(bo, "Surprise me", "33")
        expect(gm.locator("#people .name")).to_have_text(["Ada", "Bo"])
        expect(story(bo)).to_contain_text("Mime 2")
