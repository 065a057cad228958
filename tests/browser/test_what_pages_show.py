"""Names are shown as they were typed, and secrets are not shown, nor even sent."""

import pytest
from playwright.sync_api import expect

from spookshow.games import GAME_IDS
from tests.browser.access import AWKWARD_NAMES
from tests.browser.driving import PHONE, button, caught_up, dialog, overflows
from tests.browser.evenings import evening
from tests.samples import samples_of

SECRETS = [
    {"do": "note", "text": "CANARY in a note"},
    {"do": "roll", "expression": "2d6 # CANARY in a roll", "secret": True},
    {"do": "whisper", "to": "Cy", "text": "CANARY in a whisper"},
]


@pytest.mark.parametrize("game", GAME_IDS)
def test_awkward_names_are_shown_as_typed(house, game):
    server = house.server
    code, gm = server.table(game)
    for name in AWKWARD_NAMES:
        player = server.join(code, name)
        server.send(code, player, {"do": "add_ready_made", "name": name})
        server.send(code, player, {"do": "say", "text": name})

    page = house.seated(code, server.stage(code, gm), PHONE, "stage")
    expect(page.locator(".billed .name")).to_have_text(AWKWARD_NAMES)
    for token in (player, gm):
        page = house.seated(code, token, PHONE)
        cast, story = page.locator("#main").text_content(), page.locator("#log").text_content()
        assert [name for name in AWKWARD_NAMES if name not in cast] == []
        assert [name for name in AWKWARD_NAMES if f"{name}: {name}" not in story] == []
        assert not overflows(page)

    # A name must also survive the trip through a button and back to the server.
    for name in AWKWARD_NAMES[3:5]:
        page.locator("#main button.member").filter(has_text=name).click()
        expect(dialog(page).get_by_role("heading", name=name).first).to_be_visible()
        button(dialog(page), "Close").click()


@pytest.mark.parametrize("game", GAME_IDS)
def test_no_secret_reaches_a_player_or_the_stage(house, game):
    server, night = house.server, evening(house.server, game)
    frames, replies = [], []

    def overheard(path, token):
        page = house.device(PHONE)
        page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
        page.on("requestfinished", lambda request: replies.append(request))
        page.goto(f"/{path}/{night.code}#token={token}")
        return page

    def everyone_sees(command):
        version = server.send(night.code, night.gm, command)["view"]["version"]
        for page in pages:
            caught_up(page, version)
            assert "CANARY" not in page.content()

    stage = server.stage(night.code, night.gm)
    pages = [overheard("table", night.players["Bo"]), overheard("stage", stage)]
    secrets = SECRETS + samples_of(game).PAGE_SECRETS
    for command in [*secrets, *[{"do": do} for do in ("undo", "redo") for _ in secrets]]:
        everyone_sees(command)
    pages.append(overheard("table", server.join(night.code, "Late")))
    everyone_sees({"do": "say", "text": "A sparrow"})

    fetched = [each for each in replies if each.resource_type in ("document", "fetch")]
    sent = "".join([*frames, *(each.response().text() for each in fetched)])
    assert "A sparrow" in sent
    assert [word for word in ("CANARY", "fever_in", "clown_in", night.gm) if word in sent] == []
    told = [each for each in server.log(night.code, night.gm) if "CANARY" in each["text"]]
    assert len(told) >= len(secrets)
