"""Checks what is on a page for those who cannot see it well, point well, or use a mouse."""

from axe_playwright_python.sync_playwright import Axe

from tests.browser.driving import overflows

# The names that have broken other table tools.
AWKWARD_NAMES = [
    "Pip 🤡",
    "Zoë Núñez",
    "道化",
    "<textarea>",
    'Tom & "Jo" O\'Hare',
    "**Honk**",
    "[red]x",
    "Bo",
    "Bobo",
]

_AXE = """async (scope) => {
    const runOnly = axe._audit.rules
        .filter(({ enabled, impact }) => enabled && !["minor", "moderate"].includes(impact))
        .filter(({ tags }) => !tags.includes("experimental") && !tags.includes("deprecated"))
        .map(({ id }) => id);
    const options = { runOnly, resultTypes: ["violations"], preload: false, selectors: false };
    const { violations } = await axe.run(scope, options);
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}"""

# A box or a dot is pressed by its label, and a link in running text is as small as its words.
_SMALL_TARGETS = """(scope) =>
    [...scope.querySelectorAll("a[href], button, summary, select, textarea, input")]
        .filter((each) => each.checkVisibility() && !each.closest(".unseen:not(input)"))
        .filter((each) => !(each.matches("a") && getComputedStyle(each).display === "inline"))
        .map((each) => (each.matches("input") && each.closest("label")) || each)
        .map((each) => [each, each.getBoundingClientRect()])
        .filter(([, { width, height }]) => Math.min(width, height) < 43.5)
        .map(([each, { width, height }]) =>
            `target of ${width | 0} by ${height | 0} px: ${each.outerHTML.slice(0, 120)}`)"""

_TOPMOST = (
    """() => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.documentElement"""
)
_UNFOLD = """(scope) => scope.querySelectorAll("details").forEach((each) => (each.open = true))"""


def barriers(page):
    """What is wrong with the topmost dialog, or else the page, with all its folds open."""
    # `Axe.run` would load its half megabyte of script again for every dialog.
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    scope = page.evaluate_handle(_TOPMOST)
    scope.evaluate(_UNFOLD)
    found = scope.evaluate(_AXE) + scope.evaluate(_SMALL_TARGETS)
    return [*dict.fromkeys(found), *(["it scrolls sideways"] if overflows(page) else [])]


def tab_to(page, control, most=150):
    """Press Tab until that control has the focus, which must then show."""
    target = control.element_handle()
    for _ in range(most):
        if target.evaluate("(each) => each === document.activeElement"):
            assert target.evaluate(
                """(each) => [each, each.closest("label") ?? each]
                    .some((shown) => getComputedStyle(shown).outlineStyle !== "none")"""
            ), f"{control} does not show its focus"
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


def listen(page):
    """From now on, keep all that the page's live regions say. Returns a function that gives it."""
    page.evaluate(
        """() => {
            window.spoken = [];
            const LIVE = "[aria-live], [role=status], [role=alert], [role=log]";
            new MutationObserver((changes) => {
                for (const { target, addedNodes } of changes) {
                    const element = target instanceof Element ? target : target.parentElement;
                    const said = target === element ? [...addedNodes] : [target];
                    if (element?.closest(LIVE)) spoken.push(...said.map((n) => n.textContent));
                }
            }).observe(document.body, { childList: true, characterData: true, subtree: true });
        }"""
    )
    return lambda: page.evaluate("spoken.join(' ')")
