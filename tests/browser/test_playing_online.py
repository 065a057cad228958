"""The "Play online" dialog, with a stand-in for `cloudflared` and a mock of Discord."""

import os
import signal
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.access import barriers
from tests.browser.driving import PHONE, House, button, dialog, live
from tests.online.cloudflared import LINK
from tests.online.discord import TOKEN, Discord
from tests.online.standing_in import StandIn
from tests.serving import HOST_KEY, Server
from tests.table.saved_games import until


@pytest.mark.long
@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
def test_a_gm_shares_the_table_posts_to_discord_and_hears_when_each_fails(browser, tmp_path):
    stand_in, command = StandIn(tmp_path), (sys.executable, "-m", "spookshow")
    with Discord() as discord:
        env = stand_in.env | {"SPOOKSHOW_RELAY_ORIGIN": discord.origin}
        with Server(tmp_path / "data", command=command, env=env) as s, House(browser, s) as house:
            gm, code, token = house.gm(size=PHONE)
            button(gm, "Play online").tap()
            button(gm, "Get a link through Cloudflare").tap()
            expect(gm.locator("#notice")).to_contain_text("Only whoever started Spookshow")
            assert not (barriers(gm) or stand_in.starts)
            gm.evaluate("(key) => localStorage.setItem('spookshow:host', key)", HOST_KEY)
            button(gm, "Get a link through Cloudflare").tap()
            expect(gm.get_by_label("Send this link")).to_have_value(f"{LINK}/join/{code}")

            gm.get_by_label("webhook").fill(TOKEN)
            button(gm, "Post there").tap()
            expect(gm.locator("#notice")).to_contain_text("not a Discord webhook")
            gm.get_by_label("webhook").fill(discord.webhook())
            button(gm, "Post there").tap()
            expect(button(gm, "Stop posting")).to_be_visible()
            until(discord.texts)
            assert not barriers(gm)
            gm.keyboard.press("Escape")

            phone = house.device(PHONE)
            phone.goto(f"/join/{code}")
            phone.get_by_label("Your name").fill("Ada")
            button(phone, "Knock").tap()
            aimed_at = button(gm, "Let in Ada").bounding_box()
            for _ in range(5):
                s.ok("POST", f"/api/tables/{code}/knocks", None, {"name": "Eve"})
            expect(gm.locator("#knocks form")).to_have_count(6)
            expect(button(gm, "Turn all away")).to_be_in_viewport(ratio=1)
            assert button(gm, "Let in Ada").bounding_box() == aimed_at
            button(gm, "Let in Ada").tap()
            live(phone)

            discord.always = (404, {"code": 10015}, {})
            s.send(code, token, {"do": "say", "text": "Honk."})
            os.kill(stand_in.starts[0]["pid"], signal.SIGKILL)
            expect(gm.locator("#door")).to_contain_text("The online link has died")
            expect(gm.locator("#door")).to_contain_text("Discord no longer accepts")
            assert not barriers(gm)
            button(gm.locator("#door"), "Play online").tap()
            expect(dialog(gm).get_by_label("webhook")).to_have_value("")
