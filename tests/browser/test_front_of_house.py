"""The home page's ways back to a table, and what an old browser is shown."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.driving import PHONE, button, live, overflows, story
from tests.serving import HOST_KEY


def test_a_seated_player_who_opens_the_home_address_finds_the_way_back(house):
    code, gm = house.server.table()
    phone = house.phone(code, "Ada")
    for path in ("/", "/join"):
        phone.goto(path)
        expect(phone.locator("#way-back")).to_contain_text(code)
        assert not overflows(phone)
        button(phone, "Back to Clown'pocalypse").click()
        expect(live(phone).locator("body")).to_have_attribute("data-role", "player")

    phone.goto("about:blank")
    house.server.ok("DELETE", f"/api/tables/{code}/seats/seat-1", gm)
    with phone.expect_response("**/seats"):
        phone.goto("/")
    phone.wait_for_function("() => !localStorage['spookshow:visited']")
    expect(phone.locator("#way-back")).to_be_hidden()
    expect(phone.get_by_label("Join code")).to_be_visible()


def test_a_damaged_table_is_repaired_from_the_home_page_and_phones_carry_on(house):
    server = house.server
    code, gm = server.table()
    for text in ("Lost.", "Kept."):
        server.send(code, gm, {"do": "say", "text": text})
    with closing(sqlite3.connect(server.data / "spookshow.db")) as db, db:
        spoil = "update entries set record = cast(replace(record, 'Lost', 'Last') as blob)"
        db.execute(f"{spoil} where code = ?", (code,))
    phone = house.phone(code, "Ada")
    expect(story(phone)).to_contain_text("the saved file was damaged")

    home = house.device()
    home.goto(f"/#key={HOST_KEY}")
    expect(home.locator("#damaged")).to_contain_text(f"Table {code} is damaged")
    button(home, f"Repair {code}").click()
    expect(home.get_by_role("alert")).to_contain_text("was repaired, at version 1")
    expect(home.locator("#damaged")).to_be_hidden()
    server.send(code, gm, {"do": "say", "text": "On we go."})
    expect(story(phone)).to_contain_text("On we go.")


def test_a_proxys_limit_on_uploads_is_named(house):
    home = house.device()
    home.route("**/import", lambda route: route.fulfill(status=413, content_type="text/html"))
    home.goto(f"/#key={HOST_KEY}")
    file = {"name": "friday.json", "mimeType": "application/json", "buffer": b"{}"}
    home.get_by_label("Import a table").set_input_files(file)
    expect(home.get_by_role("alert")).to_contain_text("too large for the proxy")


def test_a_browser_below_the_minimum_is_told_so(house):
    old, new = house.device(PHONE), house.device(PHONE)
    old.add_init_script("delete window.HTMLDialogElement")
    for page in (old, new):
        page.goto("/join")
    expect(old.get_by_text("This browser is too old")).to_be_in_viewport()
    expect(new.get_by_text("This browser is too old")).to_be_hidden()


PAINTED = """() => [...document.querySelectorAll("body *")].map((each) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(each);
    const painted = backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none";
    return painted ? `${each.tagName}#${each.id}.${each.className}` : "";
})"""


def test_nothing_loses_its_background_where_colours_cannot_be_mixed(house):
    def unmixed(route):
        sheet = route.fetch()
        route.fulfill(content_type="text/css", body=sheet.text().replace("color-mix(", "unknown("))

    start = "/api/adventures/last-laugh-motel/tables"
    keys = house.server.ok("POST", start, HOST_KEY, {})
    code, gm = keys["code"], keys["token"]
    house.server.send(code, gm, {"do": "add_ready_made"})
    for path, token in (("table", gm), ("stage", house.server.stage(code, gm))):
        page = house.seated(code, token, path=path)
        page.reload()
        painted = set(live(page).evaluate(PAINTED))
        assert len(painted) > 3
        page.route("**/*.css", unmixed)
        page.reload()
        assert painted <= set(live(page).evaluate(PAINTED))
