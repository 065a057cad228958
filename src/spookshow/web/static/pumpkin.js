// Pumpkin Town's forms: the difficulty field and the builder's rows.

import { on } from "./js/dom.js";


function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function markBands() {
  for (const band of document.querySelectorAll("[data-band]")) {
    const chosen = band.form.elements.difficulty.value.trim() === band.dataset.band;
    band.setAttribute("aria-pressed", chosen);
  }
}

function warnOfUnusualBonuses(form) {
  const warning = form.querySelector("[data-unusual]");
  const [least, most] = JSON.parse(warning.dataset.unusual);
  const odd = [...form.querySelectorAll(".entry-row [type=number]")]
    .filter(({ value }) => value && (value < least || value > most))
    .map((field) => field.parentNode.querySelector(".what").value);
  say(warning, odd.length ? `Unusual, but allowed: ${odd.join(", ")}.` : "");
}

function gatherGear(command) {
  command.items = Object.values(command.gear ?? {}).filter((item) => item.name);
  delete command.gear;
}

/** Give an item's row the size and use that its name has in the list, or none. */
function sizeUp(name) {
  const typed = name.value.trim().toLowerCase();
  const listed = [...name.list.options].find(({ value }) => value.toLowerCase() === typed);
  const [size, use] = name.parentNode.querySelectorAll("select");
  size.value = listed?.dataset.size ?? "";
  use.value = listed?.dataset.use ?? "";
}

document.addEventListener("spookshow:command", ({ detail: command, target: form }) => {
  // The GM's field is text, because it also takes a rank.
  if (/^\s*\d+\s*$/.test(command.difficulty)) command.difficulty = Number(command.difficulty);
  if (form.matches("[data-builder]")) gatherGear(command);
});

on("input", ".entry-row .what", (name) => {
  const bonus = name.parentNode.querySelector("[type=number]");
  if (!bonus) return sizeUp(name);
  bonus.value = name.value ? bonus.value || 1 : "";
  bonus.dispatchEvent(new Event("input", { bubbles: true }));
});
on("click", "[data-nudge]", (button) => {
  const bonus = button.parentNode.querySelector("[type=number]");
  bonus.stepUp(Number(button.dataset.nudge));
  bonus.dispatchEvent(new Event("input", { bubbles: true }));
});
on("input", "[data-builder]", warnOfUnusualBonuses);

// After the other listeners, which draw dialogs and clear forms.
for (const change of ["input", "reset", "spookshow:frame"]) {
  document.addEventListener(change, () => setTimeout(markBands));
}
