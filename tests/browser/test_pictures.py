"""Pictures on a laptop, a phone and the stage."""

from base64 import b64encode

import pytest
from playwright.sync_api import expect

from spookshow.games import GAME_IDS
from tests.browser.access import barriers, tab_to
from tests.browser.driving import LAPTOP, PHONE, button, dialog, open_dialog, press
from tests.pictures.files import FOES, Night, flag, plain, saved

HAND_OVER = """([how, data]) => {
    const held = new DataTransfer();
    held.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt())], "mine.png"));
    const options = { bubbles: true, cancelable: true, dataTransfer: held, clipboardData: held };
    const Kind = how === "drop" ? DragEvent : ClipboardEvent;
    document.querySelector("main").dispatchEvent(new Kind(how, options));
}"""
# The names that show on the floor plan, if no two of them overlap.
NAMES_APART = """() => {
    const names = [...document.querySelectorAll("[data-pin] > span")]
        .filter((each) => getComputedStyle(each).opacity > 0);
    const boxes = names.map((each) => each.getBoundingClientRect());
    const reaches = (a, b) => a.left + 1 < b.right && a.top + 1 < b.bottom;
    const clash = boxes.some((a) => boxes.some((b) => a !== b && reaches(a, b) && reaches(b, a)));
    return !clash && names.map((each) => each.textContent);
}"""


def screens(house, night, *names):
    for name in names:
        path = "stage" if name == "stage" else "table"
        yield house.seated(night.code, night.keys[name], PHONE if name == "Ada" else LAPTOP, path)


def hand_over(page, how, data):
    page.evaluate(HAND_OVER, [how, b64encode(data).decode()])


def pick_file(scope, data):
    file = {"name": "IMG_0001.HEIC", "mimeType": "", "buffer": data}
    scope.locator("input[type=file]").set_input_files(file)


def assert_drawn(image, width):
    expect(image).to_have_js_property("naturalWidth", width)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(page, *moments):
    """Each moment is where the fingers are."""
    session = page.context.new_cdp_session(page)
    for number, fingers in enumerate([*moments, []]):
        kind = "touchEnd" if not fingers else "touchMove" if number else "touchStart"
        points = [{"x": x, "y": y} for x, y in fingers]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def assert_stands(page, name, x, y):
    expect(page.locator(f"[data-pin={name}]")).to_be_visible()
    page.wait_for_function(
        """([name, x, y]) => {
            const plan = document.querySelector("#floor > img").getBoundingClientRect();
            const face = document.querySelector(`[data-pin=${name}]`).getBoundingClientRect();
            const across = (face.left + face.width / 2 - plan.left) / plan.width;
            const down = (face.top + face.height / 2 - plan.top) / plan.height;
            return Math.hypot(across - x, down - y) < 0.015;
        }""",
        arg=[name, x, y],
    )


@pytest.mark.long
def test_a_handout_is_dropped_shown_zoomed_found_again_and_rewound(house):
    night = Night(house.server)
    gm, phone, stage = screens(house, night, "GM", "Ada", "stage")
    hand_over(gm, "drop", b"%PDF-1.7")
    expect(gm.get_by_text("mine.png: That is not a JPEG")).to_be_visible()
    hand_over(gm, "drop", saved(flag(1400, 700)))
    dialog(gm).get_by_label("Its title").fill("<b>The note")
    assert barriers(gm) == []
    dialog(gm).get_by_label("Show it to").select_option(label="Ada alone")
    press(dialog(gm), "Show", exact=True)

    expect(phone.locator("#handout")).to_contain_text("<b>The noteFor you alone")
    assert barriers(phone) == []
    button(phone, "The note").click()
    looked_at = phone.locator("#lens img")
    assert_drawn(looked_at, 640)
    # Where a picture is transparent, black ink would be lost on the page's own dark.
    expect(looked_at).to_have_css("background-color", "rgb(179, 167, 142)")
    assert barriers(phone) == []
    x, y = centre(looked_at)
    touch(phone, *([(x - apart, y), (x + apart, y)] for apart in (30, 40, 60, 90)))
    assert_drawn(looked_at, 1280)
    zoomed = looked_at.bounding_box()["width"]
    night.send("harm", who="Ada", amount=1)
    button(phone, "Zoom in").click()
    assert looked_at.bounding_box()["width"] > zoomed > 2 * PHONE["viewport"]["width"]
    phone.keyboard.press("Escape")
    phone.reload()
    expect(stage.locator("img[data-picture]")).to_have_count(0)

    hand_over(gm, "paste", plain(1))
    press(dialog(gm), "Show", exact=True)
    assert_drawn(stage.locator("#showing img"), 30)
    button(phone, "Pictures (2)").click()
    assert barriers(phone) == []
    button(dialog(phone), "Picture 2").click()
    assert_drawn(looked_at, 30)
    second = looked_at.get_attribute("data-picture")
    night.send("x_card", "Bo")
    expect(gm.get_by_text("Take a picture off every screen")).to_be_visible()
    assert barriers(gm) == []
    press(dialog(gm), "Rewind")
    press(dialog(gm), "Resume play")
    for page in (phone, stage):
        expect(page.locator(f"[data-picture={second}]")).to_have_count(0)

    open_dialog(gm, "pictures/gm_pictures")
    assert barriers(gm) == []
    press(dialog(gm), "Food court")
    expect(stage.locator("#backdrop img")).to_have_attribute(
        "src", "/static/art/backdrops/food_court.svg"
    )


@pytest.mark.long
@pytest.mark.parametrize("game", GAME_IDS)
def test_faces_move_on_a_floor_plan_by_finger_mouse_and_keys(house, game):
    night = Night(house.server, game)
    night.send(**FOES[game], name="Lurker", hidden=True)
    gm, phone, stage = screens(house, night, "GM", "Ada", "stage")
    pick_file(open_dialog(gm, "pictures/gm_pictures"), saved(flag(600, 400), "HEIF"))
    press(dialog(gm), "Make it the floor plan")
    pick_file(open_dialog(phone, "mend", "Ada"), plain(2))
    assert_drawn(stage.locator("[data-pin=Ada] img"), 20)
    assert barriers(phone) == []
    phone.keyboard.press("Escape")
    version = night.call("GET", "view").json()["version"]

    def spot(page, x, y):
        box = page.locator("#floor").bounding_box()
        return box["x"] + x * box["width"], box["y"] + y * box["height"]

    button(phone, "Floor plan").click()
    own = phone.locator("button[data-pin]")
    expect(own).to_have_text("Ada")
    touch(phone, [centre(own)], [spot(phone, 0.4, 0.6)], [spot(phone, 0.2, 0.3)])
    for page in (phone, gm, stage):
        assert_stands(page, "Ada", 0.2, 0.3)
    own.tap()
    phone.touchscreen.tap(*spot(phone, 0.8, 0.4))
    assert_stands(stage, "Ada", 0.8, 0.4)
    button(phone, "Larger").click()
    expect(button(phone, "Smaller")).to_be_visible()
    expect(own).to_be_in_viewport()

    button(gm, "Floor plan").click()
    tab_to(gm, gm.locator("[data-pin=Ada]"))
    for key in ("Shift+ArrowLeft", "ArrowDown", "ArrowDown"):
        gm.keyboard.press(key)
    assert_stands(phone, "Ada", 0.7, 0.44)
    gm.mouse.move(*centre(gm.locator("[data-pin=Lurker]")))
    gm.mouse.down()
    gm.mouse.move(*spot(gm, 0.1, 0.1), steps=3)
    gm.mouse.up()
    assert night.call("GET", "view").json()["version"] == version
    for page in (phone, stage):
        assert "Lurker" not in page.content()
    night.send("reveal", who="Lurker")
    assert_stands(stage, "Lurker", 0.1, 0.1)
    for page in (gm, phone, stage):
        assert barriers(page) == []
    if game == "pumpkin":
        night.send("open_town")
        night.send("set_floor_plan", picture=None)
        expect(stage.locator("#atlas")).to_be_visible()
        night.send("undo")
        expect(stage.locator("#atlas")).to_have_count(0)


def test_names_on_a_crowded_floor_plan_keep_off_each_other(house):
    night = Night(house.server, "pumpkin")
    for number in range(16):
        night.send("add_quick_npc", name=f"Bystander {number}")
    night.send("set_floor_plan", picture=night.upload(saved(flag(600, 400))))
    [phone] = screens(house, night, "Ada")
    expect(phone.locator("[data-pin]")).to_have_count(18)
    few = phone.wait_for_function(NAMES_APART).json_value()
    assert {"Ada", "Bo"} < set(few)
    button(phone, "Larger").click()
    expect(button(phone, "Smaller")).to_be_visible()
    assert len(phone.wait_for_function(NAMES_APART).json_value()) > len(few)
