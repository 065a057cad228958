// Pumpkin Town's forms: the running bonus, the difficulty field and the builder's rows.

import { on } from "./js/dom.js";

const signed = (number) => (number < 0 ? `− ${-number}` : `+ ${number}`);

function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function showBonuses() {
  for (const output of document.querySelectorAll(".bonus output")) {
    const side = output.closest("[data-side]") ?? output.form.querySelector("[data-side]");
    const picked = [...side.querySelectorAll("[data-bonus]:checked")];
    const modifier = Number(side.querySelector("[name=modifier]")?.value ?? 0);
    say(output, signed(picked.reduce((sum, field) => sum + Number(field.dataset.bonus), modifier)));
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

/** The gear rows as items, and the ready-made's stance without whatever has been taken off. */
function finishSheet(command) {
  command.items = Object.values(command.gear ?? {}).filter((item) => item.name);
  delete command.gear;
  for (const part of Object.values(command.stance ?? {})) {
    part.traits = part.traits.filter((trait) => Object.hasOwn(command.traits ?? {}, trait));
    if (!Object.hasOwn(command.skills ?? {}, part.skill)) delete part.skill;
    const kept = ({ name, use }) => name === part.weapon && use !== "missile";
    if (!command.items.some(kept)) delete part.weapon;
  }
}

document.addEventListener("spookshow:command", ({ detail: command, target: form }) => {
  // The GM's field is text, because it also takes a rank.
  if (/^\s*\d+\s*$/.test(command.difficulty)) command.difficulty = Number(command.difficulty);
  if (form.matches("[data-builder]")) finishSheet(command);
});

on("input", ".entry-row .what", (name) => {
  const bonus = name.parentNode.querySelector("[type=number]");
  if (bonus) bonus.value = name.value ? bonus.value || 1 : "";
  // A size belongs to the item that it was chosen for.
  for (const choice of name.parentNode.querySelectorAll("select")) choice.value = "";
  if (bonus) bonus.dispatchEvent(new Event("input", { bubbles: true }));
});
on("click", "[data-nudge]", (button) => {
  const bonus = button.parentNode.querySelector("[type=number]");
  bonus.stepUp(Number(button.dataset.nudge));
  bonus.dispatchEvent(new Event("input", { bubbles: true }));
});
on("input", "[data-builder]", warnOfUnusualBonuses);

// After the other listeners, which draw dialogs and clear forms.
for (const change of ["input", "reset", "spookshow:frame"]) {
  document.addEventListener(change, () => setTimeout(showBonuses));
}
