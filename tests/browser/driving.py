"""Finds Chromium, and opens the GM's laptop and players' phones in it."""

import os
import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.finding import chromium_path

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 800}}
PATIENCE = 20_000
# Chromium logs every 4xx, and that is how the API refuses a command or asks for real dice.
REFUSAL = re.compile(r"Failed to load resource: the server responded with a status of 4\d\d")
# A desktop Chromium loads two pages of its own for each window's address bar, which doubles the
# cost of a test. This list replaces Playwright's, so from its second line it repeats that.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    "PaintHolding,HttpsUpgrades,MediaRouter,Translate,OptimizationHints,RenderDocument,"
    "NetworkTimeServiceQuerying,PreconnectToSearch,AimEnabled,LensOverlay,"
    "SkipListAccountsWithoutGaiaCookies,HttpsFirstBalancedModeAutoEnable"
)
FLAGS = ["--disable-gpu", f"--disable-features={UNWANTED}"]

expect.set_options(timeout=PATIENCE)


class NoChromium(Exception):
    def skip_or_fail(self):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(self))


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        path = chromium_path(playwright)
        if not path.is_file():
            raise NoChromium(
                f"The browser tests need Chromium, and there is none at {path}. "
                "Put one on the PATH, or name it in SPOOKSHOW_CHROMIUM."
            )
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()


class House:
    """Devices on one server. Leaving it fails if any of their consoles had an error."""

    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.errors = []
        # Patterns of the errors that a test brings about on purpose.
        self.expected = []
        self._contexts = []

    def device(self, size=LAPTOP, **options):
        """A blank page with storage of its own."""
        options = {"reduced_motion": "reduce", **size, **options}
        context = self.browser.new_context(base_url=self.server.url, **options)
        context.set_default_timeout(PATIENCE)
        context.on("console", self._hear)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self._contexts.append(context)
        return context.new_page()

    def seated(self, code, token, size=LAPTOP, path="table", **options):
        page = self.device(size, **options)
        page.goto(f"/{path}/{code}#token={token}")
        return live(page)

    def gm(self, game="clowns", rulings=None, size=LAPTOP):
        """A new table: the GM's page, the join code and the GM's token."""
        code, token = self.server.table(game, rulings)
        return self.seated(code, token, size), code, token

    def phone(self, code, name, size=PHONE):
        """A player who has scanned the QR code and typed a name."""
        page = self.device(size)
        page.goto(f"/join/{code}")
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Take my seat").click()
        return live(page)

    def _hear(self, message):
        refusal = REFUSAL.match(message.text) and "/api/" in message.location["url"]
        if message.type == "error" and not refusal:
            self.errors.append(f"{message.text} ({message.location['url']})")

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        for context in self._contexts:
            context.close()
        errors = [e for e in self.errors if not any(re.search(p, e) for p in self.expected)]
        assert not errors, errors


def live(page):
    expect(page.locator("body")).to_have_attribute("data-live", "yes")
    return page


def button(scope, name, exact=False):
    return scope.get_by_role("button", name=name, exact=exact).first


def press(scope, name, exact=False):
    """Click a button that sends a command, and wait until its page shows what came of it."""
    page = getattr(scope, "page", scope)
    with page.expect_response(_is_command) as answered:
        button(scope, name, exact).click()
    result = answered.value.json()
    assert result["ok"], result["error"]
    caught_up(page, result["view"]["version"])
    return result


def feature(page, title):
    """Unfold one of the home page's features, and give its form."""
    page.locator("#features summary", has_text=title).click()
    return page.get_by_role("form", name=title)


def pick(scope, group, name):
    scope.get_by_role("radiogroup", name=group, exact=True).get_by_label(name).check()


def meanwhile(house, night, command, *pages):
    """The GM sends a command from elsewhere, and those pages come to show it."""
    result = house.server.send(night.code, night.gm, command)
    for page in pages:
        caught_up(page, result["view"]["version"])
    return result


def caught_up(page, version):
    page.wait_for_function("version => +document.body.dataset.version >= version", arg=version)


def _is_command(response):
    return response.url.endswith("/commands") and "idempotency-key" in response.request.headers


def open_dialog(page, name, about=""):
    opening = 'async (which) => (await import("/static/js/dialogs.js")).open(...which)'
    page.evaluate(opening, [name, about])
    expect(page.locator("#dialog > [data-drawn]")).to_have_attribute(
        "data-drawn", f"{name} {about}"
    )
    expect(page.locator("#dialog-title"), f"{name} opens").to_be_visible()
    return page.locator("#dialog")


def dialog(page):
    return page.locator("dialog[open]").last


def story(page):
    return page.locator("#log")


def overflows(page):
    """Whether the page, or a dialog on it, scrolls sideways."""
    return page.evaluate(
        """() => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
            .some((each) => each.scrollWidth > each.clientWidth)"""
    )
