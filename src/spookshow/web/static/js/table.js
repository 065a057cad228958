// The GM's screen and a player's.

import "./commands.js";
import { drawDialog } from "./dialogs.js";
import { byId, on } from "./dom.js";
import { arrange } from "./forms.js";
import { device } from "./keys.js";
import { start } from "./live.js";
import { announce } from "./notices.js";
import { previewAll } from "./odds.js";
import { listShortcuts } from "./shortcuts.js";
import { tellStory } from "./story.js";

const title = document.title;
let urgent = "";

// Whatever is data-urgent, such as a call, also buzzes the phone and marks the tab.
function flagUrgent() {
  const now = document.querySelector("[data-urgent]")?.dataset.urgent ?? "";
  if (now === urgent) return;
  urgent = now;
  document.title = now ? `${now} · ${title}` : title;
  if (!now) return;
  announce(now);
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 60, 120]);
}

// <input type="checkbox" data-unless="name"> is a choice of this device, on until switched off.
function showChoices() {
  for (const box of document.querySelectorAll("[data-unless]")) {
    box.checked = !device.get(box.dataset.unless);
  }
}

document.addEventListener("spookshow:frame", ({ detail: frame }) => {
  drawDialog(frame);
  tellStory(frame);
  arrange();
  previewAll();
  showChoices();
  listShortcuts();
  flagUrgent();
});

on("change", "[data-unless]", (box) => device.set(box.dataset.unless, box.checked ? "" : "yes"));
on("click", "[data-jump]", ({ dataset }) => {
  const place = byId(dataset.jump);
  const there = place.getBoundingClientRect().top < innerHeight / 2;
  (there ? document.body : place).scrollIntoView();
  (there ? byId("main") : place).focus({ preventScroll: true });
});

start();
