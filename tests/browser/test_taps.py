"""A tap lands once where it was aimed, or is told why not."""

from playwright.sync_api import expect

from tests.browser.driving import (
    PHONE,
    button,
    caught_up,
    live,
    meanwhile,
    open_dialog,
    press,
    story,
)
from tests.browser.evenings import Evening, evening

ADA = {"do": "add_character", "name": "Ada", "abilities": {"cool": 4, "run": 3}}


def hp(house, night, name):
    cast = house.server.view(night.code, night.gm)["cast"]
    return next(each["hp"] for each in cast if each["name"] == name)


def test_real_dice_stay_with_their_roll_while_someone_chats(house):
    night = Evening(*house.server.table(), {})
    ann = house.server.join(night.code, "Ann")
    for name in "ABCDE":
        meanwhile(house, night, ADA | {"name": name})
    meanwhile(house, night, {"do": "spawn", "kind": "hobo"})
    meanwhile(house, night, {"do": "react", "dice": {"reaction": [6, 5]}})
    meanwhile(house, night, {"do": "settings", "real_dice": True})
    gm = house.seated(night.code, night.gm)
    button(gm, "Clowns act").click()
    keypad = gm.locator("#keypad")
    expect(keypad).to_contain_text("Roll 2d6 for Hobo Clown 1")
    target = keypad.locator(".purpose").text_content().rpartition("against ")[2][0]
    before = hp(house, night, target)
    button(keypad, "6", exact=True).click()
    gm.mouse.click(2, 2)
    button(keypad, "5", exact=True).click()
    expect(keypad).to_contain_text(f"against {target}: the damage roll")
    said = house.server.send(night.code, ann, {"do": "say", "text": "Ouch"})
    caught_up(gm, said["view"]["version"])
    press(keypad, "2", exact=True)
    assert hp(house, night, target) == before - 2


def test_faces_for_a_call_that_is_waived_do_not_answer_the_next(house):
    night = evening(house.server, "clowns")
    meanwhile(house, night, {"do": "settings", "real_dice": True})
    for check in ("laughter", "freak_out"):
        meanwhile(house, night, {"do": "call", "who": ["Priya"], "check": check})
    phone = house.seated(night.code, night.players["Cy"], PHONE)
    button(phone, "Roll Laughter").click()
    button(phone.locator("#keypad"), "1", exact=True).click()
    waived = meanwhile(house, night, {"do": "waive", "who": "Priya"}, phone)
    expect(phone.locator("#keypad")).to_be_hidden()
    expect(phone.locator("#notice")).to_contain_text("gone")
    assert house.server.view(night.code, night.gm) == waived["view"]


def test_a_command_whose_reply_is_lost_lands_once(house):
    night = evening(house.server, "clowns")
    gm, before = house.seated(night.code, night.gm), hp(house, night, "Priya")
    house.expected.append("ERR_FAILED")
    sheet = open_dialog(gm, "gm_sheet", "Priya")
    gm.route("**/commands", lambda route: (route.fetch(), route.abort()))
    sheet.get_by_label("Amount", exact=True).fill("3")
    button(sheet, "Harm").click()
    expect(button(gm, "Try again")).to_be_visible()
    gm.unroute("**/commands")
    button(gm, "Try again").click()
    expect(gm.locator("#notice")).to_contain_text("had arrived the first time")
    assert hp(house, night, "Priya") == before - 3
    press(gm, "Do it again")
    assert hp(house, night, "Priya") == before - 6
    expect(gm.locator("#notice")).to_be_empty()


def test_two_ready_mades_tapped_on_a_slow_network_are_one(house):
    code, gm = house.server.table()
    phone, held = house.phone(code, "Ann"), []
    phone.route("**/commands", lambda route: held.append(route))
    with phone.expect_request("**/commands"):
        button(phone, "Nana Bea").click()
    button(phone, "Priya").click()
    held[0].continue_()
    expect(phone.locator("#notice")).to_contain_text("was not sent")
    assert [each["name"] for each in house.server.view(code, gm)["cast"]] == ["Nana Bea"]


def test_undo_says_what_it_takes_back_leaves_talk_and_counts_every_tap(house):
    night = evening(house.server, "clowns")
    before = hp(house, night, "Priya")
    for _ in range(3):
        meanwhile(house, night, {"do": "harm", "who": "Priya", "amount": 1})
    meanwhile(house, night, {"do": "settings", "mild_wording": True})
    house.server.send(night.code, night.players["Cy"], {"do": "say", "text": "oops"})
    gm = house.seated(night.code, night.gm)
    expect(button(gm, "Undo")).to_contain_text("Priya")
    button(gm, "Undo").click(click_count=3)
    expect(story(gm).locator(".beat.undone")).to_have_count(3)
    assert hp(house, night, "Priya") == before
    expect(story(gm).locator(".beat:not(.undone)", has_text="oops")).to_be_visible()
    said = house.server.send(night.code, night.players["Cy"], {"do": "say", "text": "no, wait"})
    caught_up(gm, said["view"]["version"])
    assert press(gm, "Redo")["view"]["settings"]["mild_wording"]
    assert hp(house, night, "Priya") == before - 1


def test_nothing_meant_for_a_call_that_is_undone_answers_the_one_in_its_place(house):
    night = evening(house.server, "pumpkin")
    call = {"do": "call", "who": ["Grub"]}
    meanwhile(house, night, {"do": "settings", "real_dice": True})
    meanwhile(house, night, call | {"difficulty": 6})
    phone, held = house.seated(night.code, night.players["Bo"], PHONE), []
    phone.locator("#call").get_by_label("Nimble").check()
    button(phone.locator("#call"), "Roll").click()
    expect(phone.locator("#keypad")).to_be_visible()
    expect(phone.locator("#call")).to_contain_text("60%")
    phone.route("**/commands", lambda route: held.append(route), times=1)
    with phone.expect_request("**/commands"):
        button(phone.locator("#keypad"), "9", exact=True).click()
    meanwhile(house, night, {"do": "take_back"})
    again = meanwhile(house, night, call | {"difficulty": 9}, phone)
    held[0].continue_()
    expect(phone.locator("#notice")).to_contain_text("has gone")
    expect(phone.locator("#call").get_by_label("Nimble")).not_to_be_checked()
    assert house.server.view(night.code, night.gm) == again["view"]


def test_a_dialog_asked_for_while_offline_does_not_spring_open_later(house):
    night = evening(house.server, "pumpkin")
    phone = house.device(PHONE)
    phone.clock.install()
    phone.goto(f"/table/{night.code}#token={night.players['Bo']}")
    house.expected.append("WebSocket|ERR_INTERNET_DISCONNECTED")
    live(phone).context.set_offline(True)
    expect(phone.locator("#offline")).to_be_visible()
    button(phone, "Melee").click()
    phone.clock.fast_forward(6_000)
    expect(phone.locator("#notice")).to_contain_text("cannot open while you are offline")
    phone.context.set_offline(False)
    expect(live(phone).locator("#dialog")).to_be_hidden()
