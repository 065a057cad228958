"""Getting a seat, keeping it, and the GM's hold on the door and the table's file."""

from playwright.sync_api import expect

from tests.browser.driving import PHONE, button, dialog, live, press, story


def test_the_gm_locks_the_table_and_moves_and_removes_a_seat(house):
    gm, code, _ = house.gm()
    old = house.phone(code, "Ann")
    old.goto(f"/join/{code}")
    live(old)
    assert "#" not in old.url

    new = house.device(PHONE)
    new.goto("/")
    new.get_by_label("Join code").fill(code.lower())
    button(new, "Find the table").click()
    new.get_by_label("Your name").fill("ann")
    button(new, "Take my seat").click()
    expect(new.get_by_role("alert")).to_contain_text("already has a seat")

    button(gm, "Players").click()
    button(gm, "Lock the table").click()
    expect(button(gm, "Lock the table")).to_have_attribute("aria-pressed", "true")
    new.get_by_label("Your name").fill("Bo")
    button(new, "Take my seat").click()
    expect(new.get_by_role("alert")).to_contain_text("locked")

    button(gm, "New phone").click()
    new.goto(dialog(gm).get_by_label("Link", exact=True).input_value())
    live(new)
    expect(old.get_by_role("heading", name="No seat here")).to_be_visible()
    old.evaluate("document.dispatchEvent(new Event('scroll'))")

    gm.keyboard.press("Escape")
    button(gm, "Players").click()
    seat = gm.get_by_role("group", name="Ann")
    expect(seat).to_contain_text("Online")
    new.goto("about:blank")
    expect(seat).to_contain_text("Offline")
    new.goto(f"/table/{code}")
    expect(seat).to_contain_text("Online")
    button(seat, "Remove").click()
    button(gm.locator("#confirm"), "Remove").click()
    expect(new.get_by_role("heading", name="No seat here")).to_be_visible()


def test_a_table_is_exported_deleted_and_imported(house, tmp_path):
    code, token = house.server.table()
    house.server.send(code, token, {"do": "note", "text": "The butler is a mime."})
    gm = house.device()
    gm.goto(house.server.gm_link)
    button(gm, f"Resume {code}").click()
    button(live(gm), "Menu").click()
    with gm.expect_download() as download:
        button(gm, "Export this table").click()
    download.value.save_as(saved := tmp_path / "table.json")

    gm.get_by_role("link", name="All tables").click()
    button(gm, f"Delete {code}").click()
    button(dialog(gm), "Cancel").click()
    assert house.server.view(code, token)["version"] == 1
    button(gm, f"Delete {code}").click()
    button(dialog(gm), "Delete").click()
    expect(button(gm, f"Resume {code}")).to_have_count(0)

    (damaged := tmp_path / "damaged.json").write_bytes(saved.read_bytes()[:200])
    gm.get_by_label("Import a table").set_input_files(damaged)
    expect(gm.get_by_role("alert")).not_to_be_empty()
    gm.get_by_label("Import a table").set_input_files(saved)
    expect(story(live(gm))).to_contain_text("The butler is a mime.")
    press(gm, "Undo")
