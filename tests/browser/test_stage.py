"""The shared screen, on a TV."""

from playwright.sync_api import expect

from tests.browser.access import barriers
from tests.browser.driving import button, caught_up, live

TV = {"viewport": {"width": 1920, "height": 1080}}
SMALL_TV = {"viewport": {"width": 960, "height": 540}}
COUNT_NOTES = """() => {
    window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { notes += 1; start.call(this, when); };
}"""
CUT_OFF = """() => [document.documentElement, ...document.querySelectorAll("[data-fit]")]
    .filter((each) => each.scrollHeight > each.clientHeight + 1)
    .map((each) => each.id || each.className || each.tagName)"""


def open_stage(house, game, size=SMALL_TV, **options):
    """The stage of a new table, and a function that sends commands as its GM."""
    code, gm = house.server.table(game)
    stage = house.seated(code, house.server.stage(code, gm), size, "stage", **options)

    def send(do, **fields):
        result = house.server.send(code, gm, {"do": do, **fields})
        caught_up(stage, result["view"]["version"])
        return result

    return stage, send, code


def test_a_roll_tumbles_and_a_great_moment_gets_its_card(house):
    stage, send, _ = open_stage(house, "pumpkin", reduced_motion="no-preference")
    stage.evaluate(COUNT_NOTES)
    send("roll", expression="2d6", dice={"roll": [3, 5]})
    spotlight = stage.locator("#spotlight")
    expect(spotlight.get_by_role("img", name="5 on a d6")).to_have_css("animation-name", "tumble")
    expect(spotlight).to_contain_text("2d6: 8")
    assert stage.evaluate("notes") == 0

    button(stage, "Sound").click()
    expect(button(stage, "Sound")).to_have_attribute("aria-pressed", "true")
    stage.evaluate("notes = 0")
    card = send("next_shift")["events"][0]["card"]
    expect(stage.locator("#title-card .great")).to_have_text(card)
    assert stage.evaluate("notes") > 0
    expect(stage.locator("#title-card")).to_be_hidden()

    stage.emulate_media(reduced_motion="reduce")
    send("roll", expression="d10", dice={"roll": [7]})
    expect(spotlight.get_by_role("img", name="7 on a d10")).to_be_visible()
    assert stage.evaluate("document.getAnimations().length") == 0


def test_what_the_x_card_or_an_undo_cuts_stays_off_the_stage(house):
    stage, send, _ = open_stage(house, "pumpkin")
    main = stage.get_by_role("main")
    send("say", text="A spider")
    expect(main).to_contain_text("A spider")
    button(stage, "X-card").click()
    expect(stage.get_by_role("heading", name="Intermission")).to_be_visible()
    expect(main).not_to_contain_text("A spider")
    assert barriers(stage) == []

    send("resume")
    send("say", text="A snake")
    expect(main).to_contain_text("A snake")
    send("undo")
    for _ in range(2):
        expect(main).to_contain_text("winds back")
        assert "A s" not in main.text_content()
        stage.reload()
        live(stage)


def test_the_scene_and_a_cast_of_twenty_fit_on_the_screen(house):
    stage, send, code = open_stage(house, "clowns", TV)
    expect(stage.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    send("next_scene", title="The long, long walk from the car to the house", objective="Get in.")
    names = [f"Bartholomew the {number}th" for number in range(4, 24)]
    for number, name in enumerate(names):
        if number < 2:
            send("add_ready_made", name=name)
        else:
            send("spawn", kind="mime", name=name)
    send("say", text="It is a dark and stormy night. " * 60)
    stage.reload()
    expect(stage.locator("#spotlight")).to_contain_text("stormy")

    expect(stage.get_by_role("heading", level=1)).to_contain_text("long walk")
    expect(stage.locator(".objective")).to_contain_text("Get in.")
    expect(stage.get_by_text(code, exact=True)).to_be_in_viewport(ratio=1)
    expect(stage.locator(".billed .name")).to_have_text(names)
    stage.evaluate("Promise.all([...document.images].map((each) => each.decode()))")
    assert stage.evaluate(CUT_OFF) == []
    assert barriers(stage) == []


def test_a_token_on_the_wrong_page_draws_nothing_and_costs_no_seat(house):
    code, gm = house.server.table()
    page = house.seated(code, gm)
    page.goto(f"/stage/{code}#token={gm}")
    expect(page.locator("main")).to_contain_text("That link is a seat’s")
    page.goto(f"/table/{code}#token={house.server.stage(code, gm)}")
    expect(page.locator("main")).to_contain_text("That link is the stage’s")
    page.reload()
    expect(live(page).locator("body")).to_have_attribute("data-role", "gm")
