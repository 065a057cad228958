"""Drives the workshop's editor as a GM does."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.driving import LAPTOP, button, dialog
from tests.serving import HOST_KEY

_HAND_OVER = """(target, [how, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "picture.png", { type: "image/png" }));
    const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
    target.dispatchEvent(new (how === "drop" ? DragEvent : ClipboardEvent)(how, init));
}"""


def shelved(server, document):
    return server.ok("POST", "/api/shelf", HOST_KEY, {"document": document})["id"]


def on_the_shelf(server, entry):
    return server.ok("GET", f"/api/shelf/{entry}", HOST_KEY)["document"]


def edit(house, entry, size=LAPTOP, page=None):
    page = page or house.device(size)
    page.goto(f"/workshop/{entry}#key={HOST_KEY}")
    return saved(page)


def saved(page):
    expect(page.locator("#saved")).to_have_text("Saved")
    return page


def card(page):
    return page.locator("#card")


def open_card(page, title):
    page.locator("#outline").get_by_role("link", name=title).first.click()
    expect(card(page).locator("h2")).to_contain_text(title)
    return card(page)


def field(scope, label):
    return scope.get_by_label(label, exact=True).first


def group(scope, name):
    return scope.get_by_role("group", name=name, exact=True).first


def write(scope, words):
    for label, text in words.items():
        field(scope, label).fill(text)


def click(scope, *names):
    for name in names:
        button(scope, name, exact=True).click()


def pick_from(scope, opener, name):
    """Press a button that opens a dialog of faces or drawings, and pick one."""
    click(scope, opener)
    button(dialog(scope.page), name).click()


def _png(width):
    file = BytesIO()
    Image.new("RGB", (width, 100), "teal").save(file, "PNG")
    return file.getvalue()


def upload(scope, width):
    file = {"name": "picture.png", "mimeType": "image/png", "buffer": _png(width)}
    field(scope, "Upload").set_input_files(file)


def hand_over(target, how, width):
    """Drop or paste a picture of that width."""
    target.evaluate(_HAND_OVER, [how, list(_png(width))])
