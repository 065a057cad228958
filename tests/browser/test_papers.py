import re

import pytest
from playwright.sync_api import expect

from spookshow.games import GAME_IDS
from tests.browser.access import barriers
from tests.browser.driving import PHONE, button, overflows
from tests.serving import bearer

NAME = "**Honk** <textarea>"


def pages(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper, prefer_css_page_size=True)))


def test_the_rules_show_this_tables_options_and_can_be_searched(house, server):
    code, token = server.table("clowns", {"ties": "succeed"})
    page = house.device(PHONE)
    page.goto(f"/rules/clowns?table={code}#freak-out")
    expect(page.locator("#freak-out h2")).to_be_in_viewport()
    expect(page.locator("#checks .chosen")).to_contain_text("This table: A total that equals")
    expect(page.get_by_role("row", name="Mime 4 3 1 0")).to_be_visible()
    assert not overflows(page)
    page.get_by_label("Search the rules").fill("CHAINSAW")
    expect(page.locator("section:visible h2")).to_have_text(["Weapons and gear"])

    server.send(code, token, {"do": "settings", "hide_foe_numbers": True})
    page.reload()
    expect(page.get_by_role("row", name="Mime 4 3 1 0")).to_have_count(0)


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_gm_screen_and_each_sheet_print_on_one_page(house, server, game):
    code, token = server.table(game)
    for _ in range(2):
        assert server.send(code, token, {"do": "add_ready_made"})["ok"]
    page = house.device()
    for path in (f"/print/{game}/screen", f"/print/{game}/sheet"):
        page.goto(path)
        assert (pages(page, "A4"), pages(page, "Letter")) == (1, 1)
    page.goto(f"/sheets/{code}#token={token}")
    names = [each["name"] for each in server.view(code, token)["cast"]]
    expect(page.locator(".sheet h2")).to_have_text(names)
    assert pages(page, "Letter") == 2
    page.emulate_media(media="print")
    expect(page.get_by_role("button")).to_have_count(0)


def test_the_primer_is_one_page_and_a_tap_from_a_new_player(house):
    code, _ = house.server.table("pumpkin")
    phone = house.phone(code, "Jo")
    with phone.expect_popup() as opened:
        phone.get_by_role("link", name="What is this town?").first.click()
    primer = opened.value
    expect(primer.get_by_role("group", name="Map of the town")).to_contain_text("Mausoleum")
    assert not barriers(primer)
    assert (pages(primer, "A4"), pages(primer, "Letter")) == (1, 1)
    assert primer.request.get("/print/clowns/primer").status == 404


def test_the_credits_keep_secrets_for_the_gm(house, server):
    code, token = server.table("pumpkin")
    player = server.join(code, "Jo")
    server.send(code, player, {"do": "add_character", "name": NAME})
    server.send(code, token, {"do": "note", "text": "CANARY"})
    page = house.device(PHONE)
    page.goto(f"/credits/{code}#token={token}")
    expect(page.locator(".cast")).to_contain_text(f"{NAME}played by Jo")
    expect(page.locator("main")).not_to_contain_text("CANARY")
    page.get_by_role("link", name="Show secrets").click()
    expect(page.locator("main")).to_contain_text("CANARY")
    with page.expect_download() as saved:
        button(page, "Save as Markdown").click()
    assert "CANARY" in saved.value.path().read_text(encoding="utf-8")

    path = f"/api/tables/{code}/recap?format=markdown"
    assert "CANARY" not in page.request.get(path, headers=bearer(player)).text()
    assert page.request.get(f"{path}&secrets=true", headers=bearer(player)).status == 403
