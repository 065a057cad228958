from collections import Counter

from playwright.sync_api import expect

from tests.browser.access import barriers
from tests.browser.driving import PHONE, button, dialog
from tests.games.clowns.samples import SURVIVORS


def test_the_gm_plans_a_fight_and_makes_it_fair(house):
    page, code, token = house.gm("clowns")
    for step in SURVIVORS[:2]:
        house.server.send(code, token, step)
    button(page, "Rehearse").click()
    box = dialog(page)
    page.evaluate("addEventListener('spookshow:command', (event) => (event.detail.runs = 50))")
    box.get_by_label("Hobo Clown").fill("9")
    box.get_by_label("The party will").select_option("Run at once")
    button(box, "Rehearse it").click()
    expect(box.get_by_text("Ada and Bo against 9 × Hobo Clown")).to_be_visible()
    box.get_by_text("The worst run").click()
    expect(box.locator("details[open]").get_by_text("Turn 1", exact=True)).to_be_visible()
    with page.expect_download() as saving:
        button(box, "Save this report").click()
    assert "Chance of an escape" in saving.value.path().read_text(encoding="utf-8")
    page.set_viewport_size(PHONE["viewport"])
    assert barriers(page) == []

    button(box, "Make it fair").click()
    with page.expect_request("**/rehearsal/foes") as applying:
        button(box, "Make these the foes").click()
    expect(page.locator("#clowns")).to_contain_text("Hobo Clown 1")
    expect(box.locator(".figures")).to_be_visible()
    kinds = [each.get("kind") for each in house.server.view(code, token)["cast"][2:]]
    assert Counter(kinds) == applying.value.post_data_json["foes"]
    assert 0 < len(kinds) < 9
    house.server.ok("DELETE", f"/api/tables/{code}/rehearsal", token)
