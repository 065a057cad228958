"""What every table's screens do, whichever the game: talk, dice, safety and staying live."""

import re

from playwright.sync_api import expect

from tests.browser.driving import button, caught_up, dialog, live, press, story


def test_talk_whispers_and_seeing_what_a_seat_sees(house):
    gm, code, token = house.gm()
    ann, bo = house.phone(code, "Ann"), house.phone(code, "Bo")
    for listener, text in [("To all", "<b>Honk</b>"), ("Ann only", "Behind you")]:
        gm.get_by_label("Who hears it").select_option(label=listener)
        gm.get_by_label("What to say").fill(text)
        press(gm, "Send")
    gm.get_by_label("Who hears it").select_option(label="Note to self")
    gm.get_by_label("What to say").fill("CANARY")
    press(gm, "Send")

    button(ann, "Talk").click()
    dialog(ann).get_by_label("What to say").fill("I run")
    dialog(ann).get_by_label("Who hears it").select_option(label="GM only")
    version = press(dialog(ann), "Send")["view"]["version"]
    caught_up(bo, version)
    expect(story(gm)).to_contain_text("Ann, whispering to the GM: I run")
    expect(story(ann)).to_contain_text("Behind you")
    expect(story(bo).locator(".line")).to_have_text(["<b>Honk</b>"])
    assert "CANARY" not in ann.content()

    button(gm, "Players").click()
    button(gm.get_by_role("group", name="Ann"), "See their screen").click()
    expect(gm.get_by_text("You are seeing what Ann sees.")).to_be_visible()
    for region in ("#main", "#log"):
        assert (
            gm.locator(region).text_content().split() == ann.locator(region).text_content().split()
        )
    button(gm, "Surprise me").click()
    expect(gm.get_by_role("alert")).to_contain_text("only looking")
    assert house.server.view(code, token)["version"] == version
    press(gm, "X-card")
    button(gm.locator("#paused"), "Back to the GM").click()
    expect(story(gm)).to_contain_text("CANARY")


def test_free_rolls_open_secret_revealed_and_by_hand(house):
    gm, code, _ = house.gm()
    ann = house.phone(code, "Ann")
    box = gm.get_by_label("Dice to roll")
    box.fill("2d6+3")
    expect(gm.get_by_text("From 5 to 15, 10 on average.")).to_be_visible()
    gm.get_by_label("Secret").check()
    secret = press(gm, "Roll", exact=True)
    caught_up(ann, secret["view"]["version"])
    expect(story(ann).locator("[data-kind=rolled]")).to_have_count(0)
    press(gm, "Reveal this roll")
    expect(story(ann)).to_contain_text(f"2d6 + 3: {secret['total']}")
    expect(button(gm, "Reveal this roll")).to_be_hidden()
    assert ann.locator("#announcer").text_content().count(" rolls ") == 1

    box.fill("2d")
    button(gm, "Roll", exact=True).click()
    expect(gm.get_by_role("alert")).to_contain_text("2d")

    button(gm, "Menu").click()
    press(dialog(gm), "Real dice")
    button(ann, "Dice", exact=True).click()
    dialog(ann).get_by_label("Dice to roll").fill("2d6+1d100")
    button(dialog(ann), "Roll", exact=True).click()
    keypad = ann.locator("#keypad")
    for key in ("2", "Take one back", "6", "5"):
        button(keypad, key, exact=True).click()
    keypad.get_by_label("The next die shows").fill("42")
    assert press(keypad, "Enter")["total"] == 53
    expect(ann.locator("#latest")).to_contain_text("real dice")


def test_the_x_card_pauses_everyone_and_what_it_rewinds_is_gone(house):
    gm, code, token = house.gm()
    ann = house.phone(code, "Ann")
    house.server.send(code, token, {"do": "say", "text": "Spiders everywhere."})
    press(ann, "X-card")
    expect(ann.get_by_role("heading", name="The X-card is up")).to_be_visible()
    expect(gm.locator("#paused .ticket")).not_to_contain_text("Ann")
    assert "Spiders everywhere." in ann.content()
    press(gm, "Rewind Spiders everywhere.")
    press(gm, "Resume play")
    expect(ann.locator("#paused")).to_be_hidden()
    assert "Spiders" not in ann.content()
    assert "Spiders" not in live(ann.reload() and ann).content()


def test_an_update_keeps_focus_typing_scroll_and_dialogs(house):
    gm, code, token = house.gm()
    gm.keyboard.press("n")
    title = dialog(gm).get_by_label("Title")
    title.press_sequentially("The big t")
    house.server.join(code, "Ann")
    spawned = house.server.send(code, token, {"do": "spawn", "kind": "mime", "count": 12})
    caught_up(gm, spawned["view"]["version"])
    expect(dialog(gm).get_by_label("Mime 12")).to_be_attached()
    gm.keyboard.type("op")
    expect(title).to_have_value("The big top")
    gm.keyboard.press("Escape")

    gm.evaluate("scrollTo(0, 200)")
    caught_up(gm, house.server.send(code, token, {"do": "note", "text": "x"})["view"]["version"])
    assert gm.evaluate("scrollY") == 200


def test_a_double_tap_or_two_tabs_end_one_turn(house):
    gm, code, token = house.gm()
    button(gm, "End turn").dblclick(delay=60)
    expect(gm.locator(".billing")).to_contain_text("Turn 2")

    # The second tab has not heard of the first one's tap when its own is sent.
    other, held = house.seated(code, token), []
    other.route("**/commands", lambda route: held.append(route))
    with other.expect_request("**/commands"):
        button(other, "End turn").click()
    press(gm, "End turn")
    with other.expect_response("**/commands") as answered:
        held[0].continue_()
    assert answered.value.ok
    assert house.server.view(code, token)["turn"] == 3


def test_the_gm_plays_by_keyboard(house):
    gm, _, _ = house.gm()
    gm.keyboard.press("e")
    expect(gm.locator(".billing")).to_contain_text("Turn 2")
    gm.keyboard.press("u")
    expect(gm.locator(".billing")).to_contain_text("Turn 1")
    gm.keyboard.press("t")
    gm.keyboard.type("eerie music\n")
    expect(story(gm)).to_contain_text("eerie music")
    expect(gm.locator(".billing")).to_contain_text("Turn 1")
    gm.keyboard.press("Escape")
    gm.keyboard.press("?")
    expect(dialog(gm)).to_contain_text(re.compile(r"E End turn.*U Undo"))


def test_a_long_story_is_read_back_a_page_at_a_time(house):
    code, token = house.server.table()
    for number in range(45):
        house.server.send(code, token, {"do": "say", "text": f"Line {number}."})
    gm = house.seated(code, token)
    expect(story(gm)).not_to_contain_text("Line 0.")
    button(gm, "Earlier in the story").click()
    expect(story(gm).locator(".line")).to_have_text([f"Line {n}." for n in reversed(range(45))])
