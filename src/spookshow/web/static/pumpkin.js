// Pumpkin Town's forms: the difficulty field and the builder's rows.

import { on } from "./js/dom.js";
// Its listeners must hear of typing before these do.
import "./js/drafts.js";

function markBands() {
  for (const band of document.querySelectorAll("[data-band]")) {
    const chosen = band.form.elements.difficulty.value.trim() === band.dataset.band;
    band.setAttribute("aria-pressed", chosen);
  }
}

function gatherGear(command) {
  command.items = Object.values(command.gear ?? {}).filter((item) => item.name);
  delete command.gear;
}

document.addEventListener("spookshow:command", ({ detail: command, target: form }) => {
  // The GM's field is text, because it also takes a rank.
  if (/^\s*\d+\s*$/.test(command.difficulty)) command.difficulty = Number(command.difficulty);
  if (form.matches("[data-builder]")) gatherGear(command);
});

on("input", ".entry-row .what", (name) => {
  const bonus = name.parentNode.querySelector("[type=number]");
  if (!bonus) return;
  bonus.value = name.value ? bonus.value || 1 : "";
  bonus.dispatchEvent(new Event("input", { bubbles: true }));
});
on("click", "[data-nudge]", (button) => {
  const bonus = button.parentNode.querySelector("[type=number]");
  bonus.stepUp(Number(button.dataset.nudge));
  bonus.dispatchEvent(new Event("input", { bubbles: true }));
});

document.addEventListener("spookshow:restored", markBands);
