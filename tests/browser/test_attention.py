"""What matters is not missed."""

from playwright.sync_api import expect

from spookshow.web.render.frames import VERSIONS_A_PAGE
from tests.browser.driving import PHONE, button, live, meanwhile, open_dialog, press
from tests.browser.evenings import evening

SMALL_LAPTOP = {"viewport": {"width": 1366, "height": 768}}


def test_a_whisper_stays_until_it_is_read_and_a_call_stays_in_view(house):
    night = evening(house.server, "clowns")
    phone = house.seated(night.code, night.players["Bo"], PHONE)
    meanwhile(house, night, {"do": "whisper", "to": "Bo", "text": "Behind you"})
    meanwhile(house, night, {"do": "say", "text": "All is well."})
    expect(live(phone.reload() and phone).locator("#inbox")).to_contain_text("Behind you")
    assert phone.title().startswith("A whisper")
    button(phone.locator("#inbox"), "Got it").click()
    expect(live(phone.reload() and phone).locator("#inbox")).to_be_hidden()

    button(phone, "Story", exact=True).click()
    meanwhile(house, night, {"do": "call", "who": ["Coach Dill"], "check": "laughter"}, phone)
    expect(button(phone, "Coach Dill, roll Laughter!")).to_be_in_viewport()
    button(phone, "Coach Dill, roll Laughter!").click()
    expect(button(phone.locator("#call"), "Roll Laughter")).to_be_in_viewport()


def test_the_x_card_covers_an_open_dialog_which_is_kept(house):
    night = evening(house.server, "clowns")
    gm = house.seated(night.code, night.gm)
    title = open_dialog(gm, "gm_scene").get_by_label("Title")
    title.fill("The attic")
    house.server.send(night.code, night.players["Bo"], {"do": "x_card"})
    expect(gm.locator("#paused")).to_be_visible()
    assert gm.evaluate("!!document.elementFromPoint(683, 300).closest('#paused')")
    place = button(gm, "Rewind").bounding_box()
    house.server.send(night.code, night.players["Bo"], {"do": "say", "text": "Thank you"})
    expect(gm.locator("#paused")).to_contain_text("Thank you")
    assert button(gm, "Rewind").bounding_box() == place, "or Resume slides under the finger"
    press(gm, "Resume play")
    expect(title).to_have_value("The attic")


def test_a_player_stands_in_only_while_the_host_is_away(house):
    path = "/api/adventures/last-laugh-motel/tables"
    made = house.server.ok("POST", path, house.server.host_key, {"host": "Ann"})
    host, guest = house.seated(made["code"], made["token"]), house.phone(made["code"], "Bo")
    press(guest, "X-card")
    expect(button(host, "Resume play")).to_be_visible()
    expect(button(guest, "Resume play")).to_have_count(0)
    host.close()
    assert not press(guest, "Resume play")["view"]["paused"]


def test_a_small_laptop_has_rehearse_in_view_and_room_to_narrate(house):
    for game in ("clowns", "pumpkin"):
        night = evening(house.server, game)
        gm = house.seated(night.code, night.gm, SMALL_LAPTOP)
        expect(button(gm, "Rehearse")).to_be_in_viewport(ratio=1)
        box = gm.get_by_label("What to say").bounding_box()
        assert box["width"] > 280
        assert box["height"] > 60


def test_a_refusal_clears_by_itself(house):
    code, token = house.server.table()
    gm = house.device()
    gm.clock.install()
    gm.goto(f"/table/{code}#token={token}")
    live(gm).get_by_label("Dice to roll").fill("2d")
    button(gm, "Roll", exact=True).click()
    expect(gm.locator("#notice")).to_contain_text("2d")
    gm.clock.fast_forward(16_000)
    expect(gm.locator("#notice")).to_be_empty()


def test_a_script_is_set_aside_and_taken_up_and_abandoning_it_asks_first(house):
    gm, code, token = house.gm()
    house.server.send(code, token, {"do": "start_adventure", "adventure": "last-laugh-motel"})
    house.server.send(code, token, {"do": "take_part"})
    house.server.send(code, token, {"do": "choose", "choice": "Roll the film"})
    title = press(gm, "Set up")["view"]["title"]
    for then in ("Back to the script", "Abandon it"):
        gm.get_by_text("Another scene, or set the script aside").click()
        press(gm, "Set the script aside")
        if then == "Back to the script":
            press(gm, then)
            expect(gm.locator("#gm-script").get_by_role("heading", name=title)).to_be_visible()
    button(gm, "Abandon it").click()
    expect(gm.locator("#confirm")).to_contain_text("forgotten")
    assert "set_aside" not in press(gm.locator("#confirm"), "Abandon it")["view"]


def test_a_whisper_is_still_unread_when_the_story_has_moved_on_a_page(house):
    night = evening(house.server, "pumpkin")
    phone = house.seated(night.code, night.players["Bo"], PHONE)
    address = phone.url
    phone.goto("about:blank")
    meanwhile(house, night, {"do": "whisper", "to": "Bo", "text": "Behind you"})
    for _ in range(VERSIONS_A_PAGE):
        meanwhile(house, night, {"do": "say", "text": "All is well."})
    phone.goto(address)
    expect(phone.locator("#inbox")).to_contain_text("Behind you")


def test_what_the_x_card_rewinds_is_gone_from_what_the_stage_announced(house):
    night = evening(house.server, "pumpkin")
    stage = house.seated(night.code, house.server.stage(night.code, night.gm), path="stage")
    meanwhile(house, night, {"do": "say", "text": "Spiders"}, stage)
    expect(stage.locator("#announcer")).to_contain_text("Spiders")
    meanwhile(house, night, {"do": "x_card"})
    meanwhile(house, night, {"do": "take_back"}, stage)
    assert "Spiders" not in stage.locator("#announcer").text_content()
