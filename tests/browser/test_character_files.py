"""A character goes from one table to another as a file."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, button, dialog
from tests.campaign.group import Group


@pytest.mark.long
def test_a_saved_character_is_refused_once_and_then_let_in(house, tmp_path):
    old, file = Group(house.server, "pumpkin"), tmp_path / "ada.yaml"
    phone = house.seated(old.code, old.ann, PHONE)
    button(phone, "Menu").tap()
    button(dialog(phone), "Change Ada").tap()
    with phone.expect_download() as saved:
        button(phone, "Save as a file").tap()
    saved.value.save_as(file)

    gm, code, _ = house.gm("pumpkin")
    phone.goto(f"/table/{code}#token={house.server.join(code, 'Ann')}")
    for answer, outcome in (("Refuse", "said no to Ada"), ("Add to the cast", "Ada’s sheet")):
        phone.get_by_label("Have a character file?").set_input_files(file)
        expect(phone.locator("#main")).to_contain_text("Ada is waiting for the GM")
        button(gm, "See the sheet").click()
        button(dialog(gm), answer).click()
        expect(phone.locator("#main")).to_contain_text(outcome)
        expect(gm.locator("dialog[open]")).to_have_count(0)
