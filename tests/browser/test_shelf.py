"""My adventures by clicks alone: on the home page, on paper, and from a table's own dialog."""

import re

from playwright.sync_api import expect

from tests.browser.access import barriers
from tests.browser.driving import PHONE, button, dialog, live, open_dialog, overflows
from tests.serving import HOST_KEY
from tests.shelf.shelving import keep, mall, ok
from tests.shelf.test_sharing import FIXTURE


def test_a_file_is_shelved_printed_binned_restored_and_run(house):
    page = house.device(PHONE)
    page.goto(house.server.gm_link)
    shelf = page.get_by_role("region", name="My adventures")
    shelf.get_by_label("Open a file").set_input_files(FIXTURE)
    button(shelf, "More: Mall Rats").click()
    more = page.get_by_role("dialog", name="Mall Rats")
    booklet = more.get_by_role("link", name="Print a booklet").get_attribute("href")
    with page.expect_download() as saved:
        button(more, "Download it").click()
    assert saved.value.suggested_filename == "mall-rats.spookshow"
    button(more, "Put it in the bin").click()
    shelf.get_by_text("The bin (1)").click()
    button(shelf, "Restore: Mall Rats").click()
    expect(button(shelf, "Run as GM: Mall Rats")).to_be_visible()
    assert (overflows(page), barriers(page)) == (False, [])

    page.goto(booklet)
    expect(page.get_by_role("img", name="Rota")).to_have_js_property("naturalWidth", 40)
    assert (page.title(), overflows(page), barriers(page)) == ("Mall Rats", False, [])

    code, token = house.server.table()
    page.goto(f"/table/{code}#token={token}")
    button(live(page), "Menu").click()
    button(dialog(page), "Adventures and homebrew").click()
    dialog(page).get_by_text("My adventures and packs").click()
    button(dialog(page), "Mall Rats").click()
    expect(page.locator("#gm-script")).to_contain_text("The script: Mall Rats")
    button(page, "Menu").click()
    button(dialog(page), "Adventures and homebrew").click()
    button(dialog(page), "Save to the shelf").click()
    expect(page.locator("#notice")).to_contain_text("Saved Mall Santa")
    expect(dialog(page).locator("#my-adventures")).to_contain_text("Made at the table")

    house.server.send(code, token, {"do": "spawn", "kind": "mime", "name": "Marcel"})
    button(open_dialog(page, "gm_sheet", "Marcel"), "Save to the shelf").click()
    expect(page.locator("#notice")).to_contain_text("Saved Marcel")


def test_a_throwaway_table_rehearses_with_stand_ins_and_can_be_kept(house):
    entry = keep(house.server, mall())["id"]
    keys = ok(house.server, "POST", f"/{entry}/tryouts", {"scene": "food_court", "players": 1})
    page = house.seated(keys["code"], keys["token"])
    assert barriers(page) == []
    button(page, "Rehearse").click()
    page.evaluate("addEventListener('spookshow:command', (event) => (event.detail.runs = 20))")
    dialog(page).get_by_label("The party is").select_option("3, with stand-ins")
    button(dialog(page), "Rehearse it").click()
    expect(dialog(page)).to_contain_text(re.compile(r"\w, .+ and .+ against 2 × Mime"))
    page.keyboard.press("Escape")
    assert keys["code"] not in house.server.call("GET", "/api/tables", HOST_KEY).text
    button(page, "Keep it").click()
    expect(page.locator("#tryout")).to_have_count(0)
    assert keys["code"] in house.server.call("GET", "/api/tables", HOST_KEY).text
