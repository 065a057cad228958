// The GM's screen and a player's.

import "./commands.js";
import { drawAttention } from "./attention.js";
import { drawDialog } from "./dialogs.js";
import { byId, on } from "./dom.js";
import { restore } from "./drafts.js";
import { arrange } from "./forms.js";
import { device } from "./keys.js";
import { live, setUi, start } from "./live.js";
import { drawChart, previewAll } from "./odds.js";
import { listShortcuts } from "./shortcuts.js";
import { tellStory } from "./story.js";

// <input type="checkbox" data-unless="name"> is a choice of this device, on until switched off.
function showChoices() {
  for (const box of document.querySelectorAll("[data-unless]")) {
    box.checked = !device.get(box.dataset.unless);
  }
}

// A player with several characters stays with the one picked, under whatever name.
function followRenames({ events }) {
  for (const { kind, who, facts } of events) {
    if (kind === "renamed" && facts.old === live.ui.who) setUi({ who });
  }
}

document.addEventListener("spookshow:frame", ({ detail: frame }) => {
  followRenames(frame);
  drawDialog(frame);
  tellStory(frame);
  restore();
  drawChart();
  showChoices();
  listShortcuts();
  drawAttention(frame);
});
document.addEventListener("spookshow:restored", () => {
  arrange();
  previewAll();
});

// Enter sends a line of talk, and Shift with it starts another.
on("keydown", "form.box textarea", (field, event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  field.form.requestSubmit(field.form.querySelector("button:not([type=button])"));
});

on("change", "[data-unless]", (box) => device.set(box.dataset.unless, box.checked ? "" : "yes"));
on("click", "[data-jump]", ({ dataset }) => {
  const place = byId(dataset.jump);
  const there = place.getBoundingClientRect().top < innerHeight / 2;
  (there ? document.body : place).scrollIntoView();
  (there ? byId("main") : place).focus({ preventScroll: true });
});

start();
