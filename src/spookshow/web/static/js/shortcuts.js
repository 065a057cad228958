// A key presses, or focuses, the control on screen that has it in aria-keyshortcuts.

import { open } from "./dialogs.js";
import { byId, make } from "./dom.js";
import { device } from "./keys.js";

const TYPING = "input:not([type=checkbox], [type=radio]), textarea, select";

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (document.querySelector("dialog[open]") || device.get("no-shortcuts")) return;
  if (event.target.matches(TYPING)) return event.key === "Escape" && event.target.blur();
  if (event.key === "?") return open("gm_shortcuts");
  const key = CSS.escape(event.key.toUpperCase());
  const controls = [...document.querySelectorAll(`[aria-keyshortcuts="${key}"]`)];
  const control = controls.find((each) => each.offsetParent);
  if (!control) return;
  event.preventDefault();
  control.focus();
  if (!control.matches(TYPING)) control.click();
});

/** The list of shortcuts is read off the controls that have one now. */
export function listShortcuts() {
  const list = byId("shortcuts");
  if (!list || list.children.length) return;
  const named = [...document.querySelectorAll("[aria-keyshortcuts]")].map((control) => [
    control.getAttribute("aria-keyshortcuts"),
    control.getAttribute("aria-label") ?? (control.querySelector("span") ?? control).firstChild.textContent,
  ]);
  for (const [key, name] of [...new Map(named)].sort()) {
    list.append(make("li", {}, make("kbd", {}, key), ` ${name}`));
  }
}
