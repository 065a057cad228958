"""Play with no pointer, and hear each roll once."""

import pytest
from playwright.sync_api import expect

from spookshow.games import GAME_IDS
from tests.browser.access import listen, tab_to
from tests.browser.driving import PHONE, button, caught_up, live

# The buttons that give a player a character, have the GM call for a roll, and make it.
BUTTONS = {
    "clowns": (["Surprise me"], ["Call a check", "Freak Out"]),
    "pumpkin": (["goblin", "Come to town"], ["Ask Grub"]),
}


def key_in(page, control):
    expect(control).to_be_visible()
    tab_to(page, control)
    page.keyboard.press("Enter")


@pytest.mark.parametrize("game", GAME_IDS)
def test_from_joining_to_a_roll_and_its_undoing_by_keyboard(house, game):
    gm, code, token = house.gm(game)
    stage = house.seated(code, house.server.stage(code, token), PHONE, "stage")
    player = house.device(PHONE)
    player.goto(f"/join/{code}")
    tab_to(player, player.get_by_label("Your name"))
    player.keyboard.type("Ann\n")
    live(player)
    for page, names in zip((player, gm), BUTTONS[game], strict=True):
        for name in names:
            key_in(page, button(page, name))

    call = player.locator("[data-urgent]")
    expect(call).to_be_visible()
    screens = {page: listen(page) for page in (player, gm, stage)}
    key_in(player, call.locator(".primary:is(button)").first)
    expect(call).to_have_count(0)
    assert player.evaluate("document.activeElement !== document.body"), "the focus was dropped"

    roll = [each for each in house.server.log(code, token) if each["sums"]][-1]
    gm.keyboard.press("u")
    expect(call).to_be_visible()
    for page, spoken in screens.items():
        caught_up(page, roll["version"] + 1)
        assert spoken().count(roll["line"]) == 1
