"""A player with no token knocks, and the GM answers from wherever they are."""

from playwright.sync_api import expect

from tests.browser.access import barriers
from tests.browser.driving import PHONE, button, live, overflows


def test_a_knock_is_turned_away_and_then_let_in_over_an_open_dialog(house):
    gm, code, token = house.gm()
    house.server.join(code, "Ada")
    phone = house.device(PHONE)
    phone.goto(f"/join/{code}")
    button(phone, "Ada").tap()
    button(gm, "Turn away Ada").click()
    expect(phone.get_by_role("alert")).to_contain_text("not let in")

    button(phone, "Ada").tap()
    expect(gm.locator("#knocks")).to_be_visible()
    button(phone, "Use another name").tap()
    expect(gm.locator("#knocks")).to_have_count(0)

    phone.get_by_label("Your name").fill("ada")
    button(phone, "Take my seat").tap()
    button(phone, "That is me").tap()
    expect(phone.get_by_role("heading", name="Knock, knock")).to_be_focused()
    scanned_again = phone.context.new_page()
    scanned_again.goto(f"/join/{code}")
    button(gm, "Later").click()
    expect(gm.locator("#knocks")).to_have_count(0)
    button(gm, "Players").click()
    (knock,) = house.server.ok("GET", f"/api/tables/{code}/knocks", token)["knocks"]
    expect(scanned_again.locator("#ticket")).to_have_text(knock["id"])
    expect(gm.locator("#dialog #knocks")).to_contain_text(knock["id"])
    assert not (barriers(phone) or barriers(gm) or overflows(phone))
    button(gm, "Let in ada").click()
    live(phone)
    live(scanned_again)
    expect(gm.get_by_role("group", name="Ada")).to_contain_text("Online")
    expect(gm.locator("#knocks")).to_have_count(0)
