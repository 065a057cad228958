"""Every screen and dialog, at a phone's width: axe-core, 44 px targets, no sideways scroll."""

import pytest
from playwright.sync_api import expect

from spookshow.games import GAME_IDS
from spookshow.web.render.templates import SECTIONS, env
from tests.browser.access import barriers
from tests.browser.driving import PHONE, dialog, live, open_dialog
from tests.browser.evenings import evening
from tests.serving import bearer

OPENERS = """() => [...document.querySelectorAll("[data-open]")]
    .map(({ dataset }) => [dataset.open, dataset.about ?? ""])"""
# For contrast, axe measures all that is behind a dialog too, which is most of its time.
CLEAR_THE_PAGE = """() => document.querySelectorAll("body > :not(dialog, #notices)")
    .forEach((each) => (each.hidden = true))"""


class Audit(dict):
    """The barriers found, by where."""

    def look(self, where, page):
        if found := barriers(page):
            self[where] = found

    def dialogs(self, page, seen, wanted=()):
        """Look at each dialog that the page leads to, however deep, and then at those `wanted`."""
        page.evaluate(CLEAR_THE_PAGE)
        waiting = [*wanted, *page.evaluate(OPENERS)]
        while waiting:
            name, about = waiting.pop()
            if name in seen:
                continue
            seen.add(name)
            open_dialog(page, name, about)
            self.look(f"the {name} dialog", page)
            waiting += page.evaluate(OPENERS)
            page.keyboard.press("Escape")
            expect(page.locator("#dialog-title")).to_have_count(0)

    def passes(self):
        assert not self, "".join(f"\n{where}: {each}" for where in self for each in self[where])


def dialogs_in(folder):
    return [
        name.removeprefix(folder).removesuffix(".html")
        for name in env.list_templates()
        if name.startswith(folder)
    ]


# These are the same at any table, so one game's test is enough for them.
SHARED = {
    *dialogs_in("dialogs/"),
    *(f"{each}/{name}" for each in SECTIONS for name in dialogs_in(f"{each}/dialogs/")),
} - {"how_to_play", "rebuild"}


def send_a_guest(server, night, name):
    """The dialog that shows a guest's sheet opens only while one is waiting."""
    path, headers = f"/api/tables/{night.code}", bearer(night.players["Ann"])
    file = server.http.get(f"{path}/character", params={"who": name}, headers=headers)
    server.http.post(f"{path}/guests", content=file.content, headers=headers).raise_for_status()


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.long
def test_the_table_and_all_its_dialogs(house, game):
    audit, night = Audit(), evening(house.server, game)
    wanted, seen = set(dialogs_in(f"{game}/dialogs/")), set()
    (wanted if game == GAME_IDS[0] else seen).update(SHARED)
    tokens = {
        "a newcomer": house.server.join(night.code, "Newcomer"),
        "a player with a call": night.players["Ann"],
        "a player": night.players["Bo"],
        "the GM": night.gm,
    }
    page = house.device(PHONE)
    someone = house.server.view(night.code, night.gm)["cast"][0]["name"]
    send_a_guest(house.server, night, someone)
    for who, token in tokens.items():
        page.goto("about:blank")
        page.goto(f"/table/{night.code}#token={token}")
        audit.look(f"the screen of {who}", live(page))
        last = [(name, someone) for name in sorted(wanted)] if token == night.gm else []
        audit.dialogs(page, seen, last)
    audit.passes()


def test_the_pop_ups_and_the_pause(house):
    audit, night = Audit(), evening(house.server, GAME_IDS[0])
    house.server.send(night.code, night.gm, {"do": "settings", "real_dice": True})
    page = house.seated(night.code, night.players["Ann"], PHONE)
    for name, opener in [("chart", "[data-chart]"), ("keypad", "[data-urgent] .primary")]:
        page.locator(opener).first.click()
        expect(dialog(page)).to_have_id(name)
        audit.look(f"the {name}", page)
        page.keyboard.press("Escape")
    house.server.send(night.code, night.gm, {"do": "x_card"})
    expect(page.locator("#paused")).to_be_visible()
    audit.look("the pause", page)
    audit.passes()


def test_the_audit_finds_each_kind_of_barrier(house):
    page = house.device(PHONE)
    page.set_content('<button></button><p style="color: #ddd; width: 2000px">Faint and wide</p>')
    found = " ".join(barriers(page))
    for barrier in ("button-name", "color-contrast", "target of", "scrolls sideways"):
        assert barrier in found


def test_the_way_in(house):
    audit, page = Audit(), house.device(PHONE)
    code, _ = house.server.table(GAME_IDS[0])
    for path in ("/join", f"/join/{code}"):
        page.goto(path)
        expect(page.get_by_role("textbox").first).to_be_visible()
        audit.look(path, page)
    page.goto(house.server.gm_link)
    expect(page.get_by_role("button", name="Resume").first).to_be_visible()
    audit.look("the GM's home page", page)
    page.get_by_role("button", name="Delete").first.click()
    expect(dialog(page)).to_have_id("confirm")
    audit.look("the confirmation", page)
    audit.passes()


def test_the_rules_and_the_paper(house):
    game = GAME_IDS[-1]  # All games share these templates.
    audit, night = Audit(), evening(house.server, game)
    page = house.seated(night.code, night.gm, PHONE)
    for path in (
        f"/rules/{game}",
        f"/print/{game}/screen",
        f"/sheets/{night.code}",
        f"/credits/{night.code}",
    ):
        page.goto(path)
        expect(page.get_by_role("heading", level=2).first).to_be_visible()
        audit.look(path, page)
    audit.passes()
